import { gameTitle } from "@pegbox/play/catalogue";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WithPuzzles } from "../../features/history/WithPuzzles.tsx";
import { minesweeper } from "../../games/minesweeper/entry.ts";
import { LocalMinesweeper } from "../../games/minesweeper/LocalMinesweeper.tsx";

export const metadata: Metadata = { title: gameTitle("minesweeper") };

export default function MinesweeperPage(): ReactNode {
  return (
    <WithPuzzles game={minesweeper}>
      <LocalMinesweeper />
    </WithPuzzles>
  );
}
