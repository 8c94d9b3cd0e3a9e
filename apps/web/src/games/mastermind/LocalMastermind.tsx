"use client";

import { unwrap } from "@pegbox/core";
import type { Mastermind } from "@pegbox/core/mastermind";
import { t as common } from "@pegbox/messages/common";
import { t as games } from "@pegbox/messages/games";
import {
  choiceOf,
  DEFAULT_CHOICE,
  lastChoice,
  type MastermindJobs,
  type MatchChoice,
  mastermindRuntime,
  newMastermindMatch,
  PAIRINGS,
  usualChoice,
} from "@pegbox/play/games/mastermind";
import { lazy, type ReactNode } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { LocalPage } from "../../frame/LocalPage.tsx";
import { type LocalGame, useLocalMatch } from "../../frame/useLocalMatch.ts";
import { runner } from "./jobRunner.ts";
import { MastermindGame } from "./MastermindGame.tsx";

const Help = lazy(async () => ({ default: (await import("./Help.tsx")).Help }));
const NewGameDialog = lazy(async () => ({
  default: (await import("./NewGameDialog.tsx")).NewGameDialog,
}));

const LOCAL: LocalGame<Mastermind, MastermindJobs> = {
  runtime: mastermindRuntime,
  runner,
  async fresh(query) {
    const pairing = PAIRINGS.find(({ name }) => name === query.get("new"));
    const seed = query.get("seed") ?? undefined;
    const match = newMastermindMatch({ ...(await usualChoice(browserStore)), ...pairing }, seed);
    return unwrap(match.ok ? match : newMastermindMatch(DEFAULT_CHOICE, seed));
  },
};

/** Mastermind on this device: the game, and the ways to start another. */
export function LocalMastermind(): ReactNode {
  const { handle, ribbon, start } = useLocalMatch(LOCAL);

  function play(choice: MatchChoice): void {
    void lastChoice.remember(browserStore, choice);
    start(unwrap(newMastermindMatch(choice)));
  }

  return (
    <LocalPage
      title={games.mastermind()}
      ribbon={ribbon}
      help={(close) => <Help onClose={close} />}
      newGame={(close) =>
        handle && (
          <NewGameDialog
            initial={choiceOf(handle.snapshot())}
            onStart={(choice) => {
              play(choice);
              close();
            }}
            onClose={close}
          />
        )
      }
    >
      {handle !== null && (
        <MastermindGame
          handle={handle}
          again={{
            key: "Enter",
            label: common.playAgain(),
            run: () => play(choiceOf(handle.snapshot())),
          }}
        />
      )}
    </LocalPage>
  );
}
