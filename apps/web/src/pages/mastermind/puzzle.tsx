import { t } from "@pegbox/messages/mastermind-box";
import type { ReactNode } from "react";
import { Title } from "../../frame/Title.tsx";
import { PuzzlePage } from "../../games/mastermind/puzzles/PuzzlePage.tsx";

export default function PuzzleRoute(): ReactNode {
  return (
    <>
      <Title page={t.puzzleTitle()} />
      <PuzzlePage />
    </>
  );
}
