import type { Mastermind } from "@pegbox/core/mastermind";
import type { MatchHandle } from "@pegbox/play";
import type { MastermindJobs } from "@pegbox/play/games/mastermind";
import {
  createMastermindScreen,
  type MastermindScreen,
  type ViewModel,
} from "@pegbox/play/games/mastermind";
import { mastermindCommentator } from "@pegbox/play/games/mastermind/history";
import { type ReactNode, useCallback } from "react";
import type { ReplayedGame } from "../../frame/replayedGame.ts";
import { useScreen } from "../../frame/useScreen.ts";
import { Wood } from "./board/Board.tsx";
import { Rows } from "./board/Rows.tsx";
import { Shield } from "./board/Shield.tsx";
import { runner } from "./jobRunner.ts";
import styles from "./MastermindReplay.module.css";
import { PracticeButton } from "./PracticeButton.tsx";

export const mastermindReplay: ReplayedGame<Mastermind, MastermindJobs> = {
  family: "mastermind",
  commentator: mastermindCommentator,
  runner,
  Board: ReplayBoard,
  Tools: PracticeButton,
};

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
