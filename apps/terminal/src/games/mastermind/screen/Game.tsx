import type { Action, KeyHelp } from "@pegbox/play";
import {
  actionsOf,
  createMastermindScreen,
  MASTERMIND_KEYS,
  pressKey,
  remarkOf,
  ruleFacts,
  rulesTitle,
  type ViewModel,
} from "@pegbox/play/games/mastermind";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useLayoutEffect, useState } from "react";
import type { Offer } from "../../../frame/screen/KeyLine.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { Reader } from "../../../frame/screen/Reader.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { tone } from "../../../frame/screen/theme.ts";
import type { Match } from "../match.ts";
import { lessons } from "./lessons.ts";
import { reviewProse } from "./review.ts";
import { Table } from "./Table.tsx";

const KEYS: readonly KeyHelp[] = [
  ...MASTERMIND_KEYS,
  { keys: "PgUp PgDn", does: "Scroll a long board" },
  { keys: "Click", does: "Place a colour, or recall a row" },
  { keys: "Right click", does: "Mark a colour, or take a peg out" },
  { keys: "V", does: "After a game: the coach's review" },
  { keys: "N", does: "New game" },
];

interface Props {
  readonly match: Omit<Match, "close">;
  /** Offered once the match is over. */
  readonly again: Action | undefined;
  readonly menu: () => void;
  readonly newGame?: () => void;
}

export function Game({ match, again, menu, newGame }: Props): ReactElement {
  const { holdKeys } = useShell();
  const [screen] = useState(() => createMastermindScreen(match.handle, match.runner));
  const viewModel = useObserved(screen);
  const [reviewing, setReviewing] = useState(false);
  const { task, round, snapshot } = viewModel;
  const { rules } = snapshot.view;

  useEffect(() => screen.close, [screen]);
  useLayoutEffect(() => {
    if (task === "set" && match.ownFeedback) screen.keepCode();
  }, [task, match, screen]);

  function onKey(key: string): boolean {
    const taken = pressKey(screen, key);
    // What is typed ahead is meant for the position after the computer's reply.
    if (taken && key === "Enter" && snapshot.here.length === 1 && !snapshot.refereed)
      holdKeys(match.handle.settled());
    return taken;
  }

  if (reviewing && round.phase === "over") {
    return (
      <Reader title="Review" prose={reviewProse(viewModel)} onClose={() => setReviewing(false)} />
    );
  }

  const actions = actionsOf(screen, viewModel);
  const offers: (Offer | false)[] = [
    task === "over" && again !== undefined && again,
    // `pressKey` runs these, by the view model as it is at that moment.
    ...actions.map(({ key, label, on }) => ({ key, label, on })),
    round.phase === "over" && { key: "v", label: "Review", run: () => setReviewing(true) },
    actions.every(({ key }) => key !== "Escape") &&
      !viewModel.marking && { key: "Escape", label: "Menu", run: menu },
    !viewModel.resigning &&
      !viewModel.confirming &&
      newGame !== undefined && { key: "n", label: "New game", run: newGame },
    { key: "q", label: "Quit" },
  ];
  return (
    <Page
      title="Mastermind"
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
  const remark = remarkOf(viewModel);
  return [
    paint(prompt),
    ...(remark === null ? [] : [remark.tone === "refusal" ? tone.bad(remark.text) : remark.text]),
    ...(snapshot.warning === null ? [] : [tone.bad(`Warning: ${snapshot.warning}`)]),
  ];
}
