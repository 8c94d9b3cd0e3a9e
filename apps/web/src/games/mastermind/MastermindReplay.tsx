"use client";

import type { Mastermind } from "@pegbox/core/mastermind";
import type { MatchHandle } from "@pegbox/play";
import {
  createMastermindScreen,
  type MastermindScreen,
  type ViewModel,
} from "@pegbox/play/games/mastermind";
import { openMastermindReplay } from "@pegbox/play/games/mastermind/history";
import { type ReactNode, useCallback } from "react";
import { type ReplayedGame, ReplayPage } from "../../features/history/ReplayPage.tsx";
import { useScreen } from "../../frame/useScreen.ts";
import { Wood } from "./board/Board.tsx";
import { Rows } from "./board/Rows.tsx";
import { Shield } from "./board/Shield.tsx";
import { runner } from "./jobRunner.ts";
import styles from "./MastermindReplay.module.css";

const GAME: ReplayedGame<Mastermind> = {
  title: "Mastermind",
  open: (store, id) => openMastermindReplay(store, id, runner),
  Board: ReplayBoard,
};

export function MastermindReplay(): ReactNode {
  return <ReplayPage game={GAME} />;
}

function ReplayBoard({ handle }: { handle: MatchHandle<Mastermind> }): ReactNode {
  const screen = useScreen(useCallback(() => createMastermindScreen(handle, runner), [handle]));
  if (screen === null) return null;
  const viewModel = replayViewModel(screen);
  return (
    <div className={styles.fitted}>
      <Wood viewModel={viewModel}>
        <Shield screen={screen} viewModel={viewModel} />
        <Rows screen={screen} viewModel={viewModel} />
      </Wood>
    </div>
  );
}

/** Nothing is asked of the viewer, and a game stays on the board until the next has its code. */
function replayViewModel(screen: MastermindScreen): ViewModel {
  const viewModel = screen.snapshot();
  const { round, finished } = viewModel.snapshot.view;
  return {
    ...viewModel,
    snapshot: { ...viewModel.snapshot, viewer: "spectator" },
    round: round.phase === "set" ? (finished.at(-1) ?? round) : round,
    task: "wait",
    drafting: null,
    answering: null,
  };
}
