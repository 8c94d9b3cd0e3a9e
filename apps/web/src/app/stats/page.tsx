import { t } from "@pegbox/messages/web";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StatisticsPage } from "../../features/history/StatisticsPage.tsx";
import { GAMES, HISTORIES } from "../clientGames.ts";

export const metadata: Metadata = { title: t.statistics() };

export default function Page(): ReactNode {
  return <StatisticsPage games={GAMES} histories={HISTORIES} />;
}
