import { t } from "@pegbox/messages/web";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HistoryPage } from "../../features/history/HistoryPage.tsx";
import { HISTORIES } from "../clientGames.ts";

export const metadata: Metadata = { title: t.yourGames() };

export default function Page(): ReactNode {
  return <HistoryPage histories={HISTORIES} />;
}
