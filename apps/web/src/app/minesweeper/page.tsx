import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LocalMinesweeper } from "../../games/minesweeper/LocalMinesweeper.tsx";

export const metadata: Metadata = { title: "Minesweeper" };

export default function MinesweeperPage(): ReactNode {
  return <LocalMinesweeper />;
}
