import { setTimeout as after } from "node:timers/promises";
import { type Refusal, unwrap } from "@pegbox/core";
import { type Minesweeper, makeRules, type Rules, sameBoard } from "@pegbox/core/minesweeper";
import type { Message, Sitting } from "@pegbox/play";
import {
  abandon,
  exitsOf,
  KNOWN_BOARD,
  lastChoice,
  matchOn,
  newMinesweeperMatch,
  restartRules,
} from "@pegbox/play/minesweeper";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useState } from "react";
import type { Screens } from "../../frame/game.ts";
import type { House } from "../../frame/house.ts";
import { Form } from "../../frame/screen/Form.tsx";
import { useLeaving } from "../../frame/screen/leaving.ts";
import { Reader } from "../../frame/screen/Reader.tsx";
import { tone } from "../../frame/screen/theme.ts";
import { writeBoard } from "../boardFile.ts";
import { openMatch, seat, thinker } from "../match.ts";
import { fieldsOf } from "./fields.ts";
import { Game } from "./Game.tsx";
import { lessons } from "./lessons.ts";
import { Waiting } from "./Waiting.tsx";

/** A search that takes longer than this gets a page of its own. */
const PATIENCE_MS = 400;

export const screens: Screens = {
  async play(house, opening) {
    const sitting = await openMatch(house, opening);
    const { help, view } = sitting.snapshot();
    const usual = help.includes(KNOWN_BOARD) ? await lastChoice.recall(house.store) : view.rules;
    return <LocalGame house={house} sitting={sitting} usual={usual} />;
  },
  newGame: async (house) => form(house, await lastChoice.recall(house.store)),
  howToPlay: () => <Reader title="How to play Minesweeper" prose={lessons} />,
};

function form(house: House, initial: Rules, refusal?: Refusal): ReactElement {
  const fields = (rules: Rules): ReturnType<typeof fieldsOf> => {
    if (!refusal || !rules.noGuess || !sameBoard(rules, initial)) return fieldsOf(rules);
    const about = tone.bad(refusal.reason);
    return fieldsOf(rules).map((field) => ({
      ...field,
      options: field.options.map((option) => ({ ...option, about })),
    }));
  };
  return (
    <Form
      title="New game of Minesweeper"
      initial={initial}
      fieldsOf={fields}
      check={makeRules}
      start={(rules) => deal(house, rules, () => lastChoice.remember(house.store, rules))}
    />
  );
}

/** The page of a new game or, if no board is found for it, the form with the reason. */
function deal(house: House, rules: Rules, onDealt?: () => Promise<void>): Promise<ReactElement> {
  const search = new AbortController();
  const next = newMinesweeperMatch(rules, thinker, house.nextSeed(), {
    signal: search.signal,
  }).then(async (save) => {
    if (!save.ok) return form(house, rules, search.signal.aborted ? undefined : save.error);
    await onDealt?.();
    return <LocalGame house={house} sitting={seat(house, { save: save.value })} usual={rules} />;
  });
  if (!rules.noGuess) return next;
  const waiting = <Waiting next={next} cancel={() => search.abort()} />;
  return Promise.race([next, after(PATIENCE_MS, waiting)]);
}

interface Props {
  readonly house: House;
  readonly sitting: Sitting<Minesweeper>;
  /** The rules that the player chose, which a known board does not keep. */
  readonly usual: Rules;
}

/** A match on this machine, and the ways to leave it. */
function LocalGame({ house, sitting, usual }: Props): ReactElement {
  const { leaveFor, toMenu } = useLeaving(sitting);
  const scene = useObserved(sitting);
  const [notice, setNotice] = useState<Message | null>(null);
  const rules = restartRules(scene, usual);

  const exits = exitsOf(scene.view, {
    restart() {
      void abandon(sitting);
      leaveFor(() => deal(house, rules))();
    },
    retry(layout) {
      const again = seat(house, { save: unwrap(matchOn(layout, scene.view.rules)) });
      leaveFor(() => <LocalGame house={house} sitting={again} usual={usual} />)();
    },
    async exportBoard(layout) {
      if (notice?.tone === "info") return;
      const written = await writeBoard(`minesweeper-${scene.id}.mbf`, layout);
      setNotice(
        written.ok
          ? { tone: "info", text: written.value }
          : { tone: "refusal", text: written.error.reason },
      );
    },
  });
  return (
    <Game
      sitting={sitting}
      thinker={thinker}
      store={house.store}
      notice={notice}
      exits={[
        ...exits,
        { key: "Escape", label: "Menu", run: toMenu },
        { key: "n", label: "New game", run: leaveFor(() => form(house, rules)) },
      ]}
    />
  );
}
