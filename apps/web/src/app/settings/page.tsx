import { t } from "@pegbox/messages/web";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SettingsPage } from "../../features/settings/SettingsPage.tsx";
import { GAMES } from "../clientGames.ts";
import { startTransferWorker } from "./startTransferWorker.ts";

export const metadata: Metadata = { title: t.settings() };

export default function Page(): ReactNode {
  return <SettingsPage games={GAMES} startTransferWorker={startTransferWorker} />;
}
