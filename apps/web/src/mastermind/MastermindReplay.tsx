"use client";

import type { Mastermind } from "@pegbox/core/mastermind";
import type { Sitting } from "@pegbox/play";
import {
  createMastermindScreen,
  type MastermindScreen,
  type Picture,
} from "@pegbox/play/mastermind";
import { openMastermindReplay } from "@pegbox/play/mastermind/journal";
import { type CSSProperties, type ReactNode, useCallback } from "react";
import { useScreen } from "../frame/useScreen.ts";
import styles from "../journal/Replay.module.css";
import { type ReplayedGame, ReplayPage } from "../journal/ReplayPage.tsx";
import { Wood } from "./board/Board.tsx";
import { Rows } from "./board/Rows.tsx";
import { Shield } from "./board/Shield.tsx";
import { thinker } from "./thinker.ts";

const GAME: ReplayedGame<Mastermind> = {
  title: "Mastermind",
  open: (store, id) => openMastermindReplay(store, id, thinker),
  Board: StillBoard,
};

export function MastermindReplay(): ReactNode {
  return <ReplayPage game={GAME} />;
}

function StillBoard({ sitting }: { sitting: Sitting<Mastermind> }): ReactNode {
  const screen = useScreen(useCallback(() => createMastermindScreen(sitting, thinker), [sitting]));
  if (screen === null) return null;
  const picture = stillPicture(screen);
  return (
    <div className={styles.fitted} style={{ "--tray": "1rem" } as CSSProperties}>
      <Wood picture={picture}>
        <Shield screen={screen} picture={picture} />
        <Rows screen={screen} picture={picture} />
      </Wood>
    </div>
  );
}

/** Nothing is asked of the viewer, and a game stays on the board until the next has its code. */
function stillPicture(screen: MastermindScreen): Picture {
  const picture = screen.snapshot();
  const { round, finished } = picture.scene.view;
  return {
    ...picture,
    scene: { ...picture.scene, viewer: "spectator" },
    round: round.phase === "set" ? (finished.at(-1) ?? round) : round,
    task: "wait",
    drafting: null,
    answering: null,
  };
}
