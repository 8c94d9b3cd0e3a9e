"use client";

import { unwrap } from "@pegbox/core";
import type { Mastermind } from "@pegbox/core/mastermind";
import {
  choiceOf,
  DEFAULT_CHOICE,
  lastChoice,
  type MastermindJobs,
  type MatchChoice,
  mastermindKit,
  newMastermindMatch,
  PAIRINGS,
} from "@pegbox/play/mastermind";
import { type ReactNode, useState } from "react";
import { browserStore } from "../frame/browserStore.ts";
import { Header } from "../frame/Header.tsx";
import { useKeys } from "../frame/useKeys.ts";
import { type LocalGame, useLocalMatch } from "../frame/useLocalMatch.ts";
import { Button } from "../ui/Button.tsx";
import { Help } from "./Help.tsx";
import { MastermindGame } from "./MastermindGame.tsx";
import { NewGameDialog } from "./NewGameDialog.tsx";
import { thinker } from "./thinker.ts";

const LOCAL: LocalGame<Mastermind, MastermindJobs> = {
  kit: mastermindKit,
  thinker,
  async fresh(query) {
    const pairing = PAIRINGS.find(({ name }) => name === query.get("new"));
    const seed = query.get("seed") ?? undefined;
    const match = newMastermindMatch(
      { ...(await lastChoice.recall(browserStore)), ...pairing },
      seed,
    );
    return unwrap(match.ok ? match : newMastermindMatch(DEFAULT_CHOICE, seed));
  },
};

/** Mastermind on this device: the game, and the ways to start another. */
export function LocalMastermind(): ReactNode {
  const { sitting, start } = useLocalMatch(LOCAL);
  const [dialog, setDialog] = useState<"new" | "help" | null>(null);
  const close = (): void => setDialog(null);

  function play(choice: MatchChoice): void {
    void lastChoice.remember(browserStore, choice);
    start(unwrap(newMastermindMatch(choice)));
    close();
  }

  useKeys((key) => {
    const asked = key === "?" ? "help" : key.toLowerCase() === "n" ? "new" : null;
    if (asked !== null) setDialog(asked);
    return asked !== null;
  });

  return (
    <>
      <Header title="Mastermind">
        <Button look="quiet" aria-label="How to play" onClick={() => setDialog("help")}>
          Help
        </Button>
        <Button onClick={() => setDialog("new")}>New game</Button>
      </Header>
      <main>
        {sitting !== null && (
          <MastermindGame
            sitting={sitting}
            again={{
              key: "Enter",
              label: "Play again",
              run: () => play(choiceOf(sitting.snapshot())),
            }}
          />
        )}
      </main>
      {dialog === "new" && sitting !== null && (
        <NewGameDialog initial={choiceOf(sitting.snapshot())} onStart={play} onClose={close} />
      )}
      {dialog === "help" && <Help onClose={close} />}
    </>
  );
}
