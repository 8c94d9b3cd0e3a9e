import type { Row } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t as games } from "@pegbox/messages/games";
import { t as panels } from "@pegbox/messages/mastermind-panels";
import { t as words } from "@pegbox/messages/mastermind-screen";
import { t } from "@pegbox/messages/mastermind-terminal";
import type { Action, KeyHelp } from "@pegbox/play";
import {
  actionsOf,
  createMastermindScreen,
  describePromise,
  MASTERMIND_KEYS,
  pressKey,
  remarkOf,
  rowToRetry,
  ruleFacts,
  rulesTitle,
  type ViewModel,
} from "@pegbox/play/games/mastermind";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useLayoutEffect, useState } from "react";
import type { Offer } from "../../../frame/screen/KeyLine.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { type Prose, Reader } from "../../../frame/screen/Reader.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import type { Match } from "../match.ts";
import { lessons } from "./lessons.ts";
import { reviewProse } from "./review.ts";
import { Table } from "./Table.tsx";

const KEYS: readonly KeyHelp[] = [
  ...MASTERMIND_KEYS,
  { keys: "PgUp PgDn", does: t.keyScrollLongBoard() },
  { keys: t.click(), does: t.keyPlaceColourRecallRow() },
  { keys: t.rightClick(), does: t.keyMarkColourTakePeg() },
  { keys: "V", does: t.keyAfterGameCoachReview() },
  { keys: "#", does: panels.keyFingerprint() },
  { keys: "N", does: common.newGame() },
];

interface Props {
  readonly match: Omit<Match, "close">;
  /** Offered once the match is over. */
  readonly again: Action | undefined;
  readonly menu: () => void;
  readonly newGame?: () => void;
  /** Starts a practice game after these rows. */
  readonly practise?: (rows: readonly Row[]) => void;
}

export function Game({ match, again, menu, newGame, practise }: Props): ReactElement {
  const { holdKeys } = useShell();
  const [screen] = useState(() => createMastermindScreen(match.handle, match.runner));
  const viewModel = useObserved(screen);
  const [reading, setReading] = useState<"review" | "fingerprint" | null>(null);
  const { task, round, snapshot } = viewModel;
  const { rules } = snapshot.view;

  useEffect(() => screen.close, [screen]);
  // A guess that is typed ahead must meet hard mode too.
  useLayoutEffect(() => holdKeys(screen.ready), [holdKeys, screen]);
  useLayoutEffect(() => {
    if (task === "set" && match.ownFeedback) screen.keepCode();
  }, [task, match, screen]);

  function onKey(key: string): boolean {
    const confirms = viewModel.confirming || viewModel.resigning;
    const taken = pressKey(screen, key);
    // What is typed ahead is meant for the position after the computer's reply.
    if (taken && (key === "Enter" || confirms) && snapshot.here.length === 1 && !snapshot.refereed)
      holdKeys(match.handle.settled());
    return taken;
  }

  if (reading === "review" && round.phase === "over") {
    return (
      <Reader title={t.review()} prose={reviewProse(viewModel)} onClose={() => setReading(null)} />
    );
  }

  const promise = round.fingerprint === null ? null : describePromise(snapshot, round);
  if (reading === "fingerprint" && promise !== null) {
    const prose: Prose = (width) => [
      ...wrap(promise, width),
      "",
      ...wrap(words.aboutFingerprint(), width),
    ];
    return <Reader title={words.fingerprint()} prose={prose} onClose={() => setReading(null)} />;
  }

  const retry = rowToRetry(viewModel);
  const drafting =
    task === "guess" && !viewModel.marking && !viewModel.resigning && !viewModel.confirming;
  const actions = actionsOf(screen, viewModel);
  const offers: (Offer | false)[] = [
    task === "over" && again !== undefined && again,
    // `pressKey` runs these, by the view model as it is at that moment.
    ...actions.map(({ key, label, on }) => ({ key, label, on })),
    round.phase === "over" && { key: "v", label: t.review(), run: () => setReading("review") },
    retry !== null &&
      practise !== undefined && {
        key: "z",
        label: words.retryRow({ row: retry + 1 }),
        run: () => practise(round.rows.slice(0, retry)),
      },
    actions.every(({ key }) => key !== "Escape") &&
      !viewModel.marking && { key: "Escape", label: common.menu(), run: menu },
    !viewModel.resigning &&
      !viewModel.confirming &&
      newGame !== undefined && { key: "n", label: common.newGame(), run: newGame },
    { key: "q", label: common.quit() },
    drafting && { key: "f", label: words.fill() },
    drafting &&
      viewModel.check !== null && {
        key: "a",
        label: panels.check(),
        on: viewModel.check !== "allow",
      },
    promise !== null && {
      key: "#",
      label: words.fingerprint(),
      run: () => setReading("fingerprint"),
    },
  ];
  return (
    <Page
      title={games.mastermind()}
      detail={[rulesTitle(rules), ...ruleFacts(rules)].join(" · ")}
      notes={notesOn(viewModel)}
      offers={offers.filter((offer) => offer !== false)}
      onKey={onKey}
      keys={KEYS}
      lessons={lessons}
    >
      {(room) => <Table screen={screen} viewModel={viewModel} room={room} />}
    </Page>
  );
}

function notesOn(viewModel: ViewModel): string[] {
  const { prompt, round, snapshot } = viewModel;
  const won = round.phase === "over" && round.outcome === "broken";
  let paint = won && snapshot.here.includes(round.breaker) ? tone.good : tone.strong;
  if (round.contradiction !== null) paint = tone.bad;
  const { hint } = viewModel;
  // The side panel has the reasons themselves, so this line gives what they come to.
  const remark =
    viewModel.remark === null && hint?.state === "done"
      ? { tone: "info", message: hint.value.message }
      : remarkOf(viewModel);
  return [
    paint(prompt),
    ...(remark === null
      ? []
      : [remark.tone === "refusal" ? tone.bad(say(remark.message)) : say(remark.message)]),
    ...(snapshot.warning === null ? [] : [tone.bad(t.warning({ warning: snapshot.warning }))]),
  ];
}
