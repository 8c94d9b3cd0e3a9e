import { t } from "@pegbox/messages/web-replay";
import { gameTitle } from "@pegbox/play/catalogue";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReplayPage } from "../../../features/history/ReplayPage.tsx";
import { minesweeperReplay } from "../../../games/minesweeper/MinesweeperReplay.tsx";

export const metadata: Metadata = { title: t.title({ game: gameTitle("minesweeper") }) };

export default function Page(): ReactNode {
  return <ReplayPage game={minesweeperReplay} />;
}
