import { t } from "@pegbox/messages/mastermind-box";
import type { ReactNode } from "react";
import { Title } from "../../frame/Title.tsx";
import { PuzzleList } from "../../games/mastermind/puzzles/PuzzleList.tsx";

export default function PuzzlesRoute(): ReactNode {
  return (
    <>
      <Title page={t.puzzlesTitle()} />
      <PuzzleList />
    </>
  );
}
