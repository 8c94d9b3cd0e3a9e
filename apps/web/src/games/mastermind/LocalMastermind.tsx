import { unwrap } from "@pegbox/core";
import type { Mastermind, Row, Rules } from "@pegbox/core/mastermind";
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
import { type ChosenGame, useChosenMatch } from "../../frame/useChosenMatch.ts";
import { runner } from "./jobRunner.ts";
import { MastermindGame } from "./MastermindGame.tsx";

const Help = lazy(async () => ({ default: (await import("./Help.tsx")).Help }));
const NewGameDialog = lazy(async () => ({
  default: (await import("./NewGameDialog.tsx")).NewGameDialog,
}));

const loadPractice = (): Promise<typeof import("@pegbox/play/games/mastermind/history")> =>
  import("@pegbox/play/games/mastermind/history");

const LOCAL: ChosenGame<Mastermind, MastermindJobs, MatchChoice> = {
  runtime: mastermindRuntime,
  runner,
  lastChoice,
  choiceOf,
  newMatch: newMastermindMatch,
  async fresh(query) {
    const from = query.get("practice");
    const practice =
      from === null ? null : await (await loadPractice()).practiceFrom(browserStore, runner, from);
    if (practice?.ok) return practice.value;
    const pairing = PAIRINGS.find(({ name }) => name === query.get("new"));
    const seed = query.get("seed") ?? undefined;
    const match = newMastermindMatch({ ...(await usualChoice(browserStore)), ...pairing }, seed);
    return unwrap(match.ok ? match : newMastermindMatch(DEFAULT_CHOICE, seed));
  },
};

/** Mastermind on this device: the game, and the ways to start another. */
export function LocalMastermind(): ReactNode {
  const { handle, ribbon, again, form, start } = useChosenMatch(LOCAL);

  async function practise(rules: Rules, rows: readonly Row[]): Promise<void> {
    start(await (await loadPractice()).practiceAfter(runner, rules, rows));
  }

  return (
    <LocalPage
      title={games.mastermind()}
      ribbon={ribbon}
      help={(close) => <Help onClose={close} />}
      newGame={(close) => {
        const props = form(close);
        return props && <NewGameDialog {...props} />;
      }}
    >
      {handle !== null && (
        <MastermindGame
          handle={handle}
          again={again}
          practise={(rows) => void practise(handle.snapshot().view.rules, rows)}
        />
      )}
    </LocalPage>
  );
}
