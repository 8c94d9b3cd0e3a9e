import { unwrap } from "@pegbox/core";
import type { Okey } from "@pegbox/core/okey";
import { t as common } from "@pegbox/messages/common";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import { createSignal } from "@pegbox/play";
import {
  choiceOf,
  createPaceKey,
  lastChoice,
  lastPace,
  type MatchChoice,
  newGuidedMatch,
  newOkeyMatch,
  type OkeyJobs,
  okeyRuntime,
  PAUSES,
  type Pace,
} from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { lazy, type ReactNode, useEffect } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { LocalPage } from "../../frame/LocalPage.tsx";
import { type ChosenGame, useChosenMatch } from "../../frame/useChosenMatch.ts";
import { useKeys } from "../../frame/useKeys.ts";
import { Button } from "../../ui/Button.tsx";
import { runner } from "./jobRunner.ts";
import styles from "./OkeyGame.module.css";
import { OkeyGame } from "./OkeyGame.tsx";

const NewGameDialog = lazy(async () => ({
  default: (await import("./NewGameDialog.tsx")).NewGameDialog,
}));
const OkeyHelp = lazy(async () => ({ default: (await import("./OkeyHelp.tsx")).OkeyHelp }));

const chosenPace = createSignal<Pace>("normal");
const paceKey = createPaceKey(chosenPace, browserStore);

const LOCAL: ChosenGame<Okey, OkeyJobs, MatchChoice> = {
  runtime: okeyRuntime,
  runner,
  pace: () => PAUSES[chosenPace.snapshot()],
  lastChoice,
  choiceOf,
  newMatch: newOkeyMatch,
  async fresh(query) {
    if (query.get("new") === "guide") return newGuidedMatch();
    const usual = await lastChoice.recall(browserStore);
    const seats = query.get("new") === "two" ? (["human", "human"] as const) : usual.seats;
    const match = newOkeyMatch({ ...usual, seats }, query.get("seed") ?? undefined);
    return unwrap(match);
  },
};

const OWN_KEYS = [
  { keys: "B", does: t.keyPace() },
  { keys: "N", does: common.newGame() },
];

/** Okey on this device: the match, the bots' pace, and the ways to start another. */
export function LocalOkey(): ReactNode {
  const { handle, start, again, form } = useChosenMatch(LOCAL);
  const pace = useObserved(chosenPace);
  useEffect(() => {
    const first = chosenPace.snapshot();
    // A new deal can show before the store answers, and the player may have chosen by then.
    void lastPace.recall(browserStore).then((usual) => {
      if (chosenPace.snapshot() === first) chosenPace.set(usual);
    });
  }, []);

  useKeys((key) => {
    const asked = key.toLowerCase() === "b";
    if (asked) paceKey.press();
    return asked;
  });

  function learn(close: () => void): void {
    start(newGuidedMatch());
    close();
  }

  return (
    <LocalPage
      title={table.okey()}
      tools={
        <Button look="quiet" onClick={paceKey.press}>
          <span className={styles.pace}>
            <span>{t.paceLabel()}</span> {table.pace({ pace })}
          </span>
        </Button>
      }
      help={(close) => (
        <OkeyHelp keys={OWN_KEYS} onClose={close}>
          <Button onClick={() => learn(close)}>{t.playGuided()}</Button>
        </OkeyHelp>
      )}
      newGame={(close) => {
        const props = form(close);
        return props && <NewGameDialog {...props} onLearn={() => learn(close)} />;
      }}
    >
      {handle !== null && (
        <OkeyGame handle={handle} runner={runner} onBlue={paceKey.takeBack} again={again} />
      )}
    </LocalPage>
  );
}
