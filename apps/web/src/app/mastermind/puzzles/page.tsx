import { t } from "@pegbox/messages/mastermind-box";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PuzzleList } from "../../../games/mastermind/puzzle/PuzzleList.tsx";

export const metadata: Metadata = { title: t.puzzlesTitle() };

export default function Page(): ReactNode {
  return <PuzzleList />;
}
