import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MinesweeperReplay } from "../../../games/minesweeper/MinesweeperReplay.tsx";

export const metadata: Metadata = { title: "Minesweeper replay" };

export default function Page(): ReactNode {
  return <MinesweeperReplay />;
}
