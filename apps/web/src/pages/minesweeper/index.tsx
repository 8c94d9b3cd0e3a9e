import { gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { WithContests } from "../../features/history/WithContests.tsx";
import { Title } from "../../frame/Title.tsx";
import { minesweeper } from "../../games/minesweeper/entry.ts";
import { LocalMinesweeper } from "../../games/minesweeper/LocalMinesweeper.tsx";

export default function MinesweeperPage(): ReactNode {
  return (
    <>
      <Title page={gameTitle("minesweeper")} />
      <WithContests game={minesweeper}>
        <LocalMinesweeper />
      </WithContests>
    </>
  );
}
