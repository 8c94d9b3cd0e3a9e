import { setTimeout as after } from "node:timers/promises";
import { messageOf, type Refusal, unwrap } from "@pegbox/core";
import { type Minesweeper, makeRules, type Rules, sameBoard } from "@pegbox/core/minesweeper";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/minesweeper-terminal";
import type { MatchHandle, Remark, Save } from "@pegbox/play";
import {
  abandon,
  exitsOf,
  KNOWN_BOARD,
  lastChoice,
  matchOn,
  newMinesweeperMatch,
  restartRules,
} from "@pegbox/play/games/minesweeper";
import { reviewAction, type Subject, savedSubject } from "@pegbox/play/games/minesweeper/review";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useState } from "react";
import type { AppServices } from "../../../frame/app.ts";
import type { Screens } from "../../../frame/game.ts";
import type { Back } from "../../../frame/historyGame.ts";
import { Form } from "../../../frame/screen/Form.tsx";
import { useLeaving } from "../../../frame/screen/leaving.ts";
import { Reader } from "../../../frame/screen/Reader.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { writeBoard } from "../boardFile.ts";
import { fromFile } from "../files/opening.tsx";
import { openMatch, runner, seat } from "../match.ts";
import { ReviewPage } from "../review/ReviewPage.tsx";
import { fieldsOf } from "./fields.ts";
import { Game } from "./Game.tsx";
import { lessons } from "./lessons.ts";
import { Waiting } from "./Waiting.tsx";

/** A search that takes longer than this gets a page of its own. */
const SLOW_SEARCH_MS = 400;

export const screens: Screens = {
  async play(app, source) {
    const handle = await openMatch(app, source);
    const { help, view } = handle.snapshot();
    const usual = help.includes(KNOWN_BOARD) ? await lastChoice.recall(app.store) : view.rules;
    return <LocalGame app={app} handle={handle} usual={usual} />;
  },
  newGame: async (app) => form(app, await lastChoice.recall(app.store)),
  howToPlay: () => <Reader title={t.howToPlay()} prose={lessons} />,
};

/** A game's replay and its review. Without `back`, it closes to the menu. */
export function reviewPage(app: AppServices, subject: Subject, back?: Back): ReactElement {
  return <ReviewPage subject={subject} back={back} playOn={(save) => playOn(app, save)} />;
}

async function playOn(app: AppServices, save: Save<Minesweeper>): Promise<ReactElement> {
  const usual = await lastChoice.recall(app.store);
  return <LocalGame app={app} handle={seat(app, { save })} usual={usual} />;
}

function form(app: AppServices, initial: Rules, refusal?: Refusal): ReactElement {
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
      title={t.newGame()}
      initial={initial}
      fieldsOf={fields}
      check={makeRules}
      other={fromFile({
        app,
        play: (save) => playOn(app, save),
        review: (subject) => reviewPage(app, subject),
        back: () => form(app, initial),
      })}
      start={(rules) => deal(app, rules, () => lastChoice.remember(app.store, rules))}
    />
  );
}

/** The page of a new game or, if no board is found for it, the form with the reason. */
function deal(
  app: AppServices,
  rules: Rules,
  onDealt?: () => Promise<void>,
): Promise<ReactElement> {
  const search = new AbortController();
  const next = newMinesweeperMatch(rules, runner, app.nextSeed(), {
    signal: search.signal,
  }).then(async (save) => {
    if (!save.ok) return form(app, rules, search.signal.aborted ? undefined : save.error);
    await onDealt?.();
    return <LocalGame app={app} handle={seat(app, { save: save.value })} usual={rules} />;
  });
  if (!rules.noGuess) return next;
  const waiting = <Waiting next={next} cancel={() => search.abort()} />;
  return Promise.race([next, after(SLOW_SEARCH_MS, waiting)]);
}

interface Props {
  readonly app: AppServices;
  readonly handle: MatchHandle<Minesweeper>;
  /** The rules that the player chose, which a known board does not keep. */
  readonly usual: Rules;
}

/** A match on this machine, and the ways to leave it. */
function LocalGame({ app, handle, usual }: Props): ReactElement {
  const { leaveFor, toMenu } = useLeaving(handle);
  const { holdKeys } = useShell();
  const snapshot = useObserved(handle);
  const [notice, setNotice] = useState<Remark | null>(null);
  const rules = restartRules(snapshot, usual);

  const exits = exitsOf(snapshot.view, {
    restart() {
      void abandon(handle);
      leaveFor(() => deal(app, rules))();
    },
    retry(layout) {
      const again = seat(app, { save: unwrap(matchOn(layout, snapshot.view.rules)) });
      leaveFor(() => <LocalGame app={app} handle={again} usual={usual} />)();
    },
    async exportBoard(layout) {
      if (notice?.tone === "info") return;
      const written = await writeBoard(`minesweeper-${snapshot.id}.mbf`, layout);
      setNotice(
        written.ok
          ? { tone: "info", message: written.value }
          : { tone: "refusal", message: messageOf(written.error) },
      );
    },
  });
  const review = reviewAction(() => {
    const back = (): ReactElement => <LocalGame app={app} handle={handle} usual={usual} />;
    const opening = handle.settled().then(async () => {
      const subject = await savedSubject(app.store, handle.snapshot().id);
      if (subject.ok) leaveFor(() => reviewPage(app, subject.value, back))();
      else setNotice({ tone: "refusal", message: messageOf(subject.error) });
    });
    holdKeys(opening);
  });
  return (
    <Game
      handle={handle}
      runner={runner}
      store={app.store}
      notice={notice}
      exits={[
        ...(snapshot.status.over ? exits.toSpliced(1, 0, review) : exits),
        { key: "Escape", label: common.menu(), run: toMenu },
        { key: "n", label: common.newGame(), run: leaveFor(() => form(app, rules)) },
      ]}
    />
  );
}
