"use client";

import { unwrap } from "@pegbox/core";
import type { Okey } from "@pegbox/core/okey";
import { createCell, type Save } from "@pegbox/play";
import {
  choiceOf,
  keepDeal,
  lastChoice,
  lastPace,
  type MatchChoice,
  newGuidedMatch,
  newOkeyMatch,
  nextPace,
  type OkeyJobs,
  okeyKit,
  PAUSES,
  type Pace,
} from "@pegbox/play/okey";
import { useObserved } from "@pegbox/play/react";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { browserStore } from "../frame/browserStore.ts";
import { Header } from "../frame/Header.tsx";
import { useKeys } from "../frame/useKeys.ts";
import { type LocalGame, useLocalMatch } from "../frame/useLocalMatch.ts";
import { Button } from "../ui/Button.tsx";
import styles from "./OkeyGame.module.css";
import { OkeyGame } from "./OkeyGame.tsx";
import { thinker } from "./thinker.ts";

const NewGameDialog = lazy(async () => ({
  default: (await import("./NewGameDialog.tsx")).NewGameDialog,
}));
const OkeyHelp = lazy(async () => ({ default: (await import("./OkeyHelp.tsx")).OkeyHelp }));

const chosenPace = createCell<Pace>("normal");

const LOCAL: LocalGame<Okey, OkeyJobs> = {
  kit: okeyKit,
  thinker,
  pace: () => PAUSES[chosenPace.snapshot()],
  async fresh(query) {
    if (query.get("new") === "guide") return keepDeal(browserStore, newGuidedMatch());
    const usual = await lastChoice.recall(browserStore);
    const seats = query.get("new") === "two" ? (["human", "human"] as const) : usual.seats;
    const match = newOkeyMatch({ ...usual, seats }, query.get("seed") ?? undefined);
    return keepDeal(browserStore, unwrap(match));
  },
};

const OWN_KEYS = [
  { keys: "B", does: "Change the bots' pace" },
  { keys: "N", does: "New game" },
];

/** Okey on this device: the match, the bots' pace, and the ways to start another. */
export function LocalOkey(): ReactNode {
  const { sitting, start } = useLocalMatch(LOCAL);
  const pace = useObserved(chosenPace);
  const [dialog, setDialog] = useState<"new" | "help" | null>(null);
  const close = (): void => setDialog(null);
  useEffect(() => void lastPace.recall(browserStore).then(chosenPace.set), []);

  function deal(save: Save<Okey>): void {
    void keepDeal(browserStore, save).then(start);
    close();
  }

  function play(choice: MatchChoice): void {
    void lastChoice.remember(browserStore, choice);
    deal(unwrap(newOkeyMatch(choice)));
  }

  function changePace(): void {
    chosenPace.set(nextPace(chosenPace.snapshot()));
    void lastPace.remember(browserStore, chosenPace.snapshot());
  }

  useKeys((pressed) => {
    const key = pressed.toLowerCase();
    if (key === "b") changePace();
    else if (key === "?" || key === "n") setDialog(key === "?" ? "help" : "new");
    else return false;
    return true;
  });

  const learn = (): void => deal(newGuidedMatch());
  return (
    <>
      <Header title="Okey">
        <Button look="quiet" onClick={changePace}>
          <span className={styles.pace}>
            <span>Bots:</span> {pace}
          </span>
        </Button>
        <Button look="quiet" aria-label="How to play" onClick={() => setDialog("help")}>
          Help
        </Button>
        <Button onClick={() => setDialog("new")}>New game</Button>
      </Header>
      <main>
        {sitting !== null && (
          <OkeyGame
            sitting={sitting}
            thinker={thinker}
            again={{
              key: "Enter",
              label: "Play again",
              run: () => play(choiceOf(sitting.snapshot())),
            }}
          />
        )}
      </main>
      <Suspense>
        {dialog === "new" && sitting !== null && (
          <NewGameDialog
            initial={choiceOf(sitting.snapshot())}
            onStart={play}
            onLearn={learn}
            onClose={close}
          />
        )}
        {dialog === "help" && (
          <OkeyHelp keys={OWN_KEYS} onClose={close}>
            <Button onClick={learn}>Play a guided hand</Button>
          </OkeyHelp>
        )}
      </Suspense>
    </>
  );
}
