import { t } from "@pegbox/messages/mastermind-box";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PuzzlePage } from "../../../games/mastermind/puzzle/PuzzlePage.tsx";

export const metadata: Metadata = { title: t.puzzleTitle() };

export default function Page(): ReactNode {
  return <PuzzlePage />;
}
