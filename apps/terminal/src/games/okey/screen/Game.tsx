import type { Okey } from "@pegbox/core/okey";
import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import type { Action, JobRunner, KeyHelp, MatchHandle } from "@pegbox/play";
import { COMMON_KEYS } from "@pegbox/play/frame/keys";
import {
  actionsOf,
  createOkeyScreen,
  logOf,
  OKEY_KEYS,
  type OkeyJobs,
  pressKey,
  ruleFacts,
  type ViewModel,
  writtenTiles,
} from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import { keyName, type Offer } from "../../../frame/screen/KeyLine.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { Reader } from "../../../frame/screen/Reader.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { logProse } from "./log.ts";
import { lessons, pilesProse, scoresProse } from "./prose.ts";
import { Table } from "./Table.tsx";
import { paintTiles } from "./tiles.ts";

/** Always this many, so that the table stays still. */
const NOTE_LINES = 4;

/** Sort, Hint and Log, which even the narrowest key line has room for. */
const FIRST_TOOLS: readonly string[] = ["s", COMMON_KEYS.hint, "m"];

const MOUSE: readonly KeyHelp[] = [
  { keys: t.click(), does: t.clickDoes() },
  { keys: t.rightClick(), does: t.rightClickDoes() },
];

interface Props {
  readonly handle: MatchHandle<Okey>;
  readonly runner: JobRunner<OkeyJobs>;
  /** What Enter does once the match is over. */
  readonly again?: Action | undefined;
  /** The caller's own keys, such as the ways out. The game's keys come first. */
  readonly exits: readonly Action[];
  /** Hears that the last B began the name of a blue tile. */
  readonly onBlue?: () => void;
}

/** A match being played, wherever it runs. */
export function Game({ handle, runner, again, exits, onBlue }: Props): ReactElement {
  const { size } = useShell();
  const [screen] = useState(() => createOkeyScreen(handle, runner));
  const viewModel = useObserved(screen);
  useEffect(() => screen.close, [screen]);
  const { task, panel, held, doubt, rack, snapshot, result } = viewModel;

  if (panel === "log") {
    const prose = logProse(logOf(snapshot, viewModel.log));
    return <Reader title={table.logTitle()} prose={prose} onClose={screen.cancel} />;
  }
  if (panel !== null) {
    const [title, prose] =
      panel === "piles" ? [table.discards(), pilesProse] : [table.scoreSheet(), scoresProse];
    return <Reader title={title} prose={prose(viewModel)} onClose={screen.cancel} />;
  }

  // `pressKey` runs the game's own, by the view model as it is at that moment.
  const actions = actionsOf(screen, viewModel).map(({ run: _, ...offer }) => ({
    ...offer,
    label: writtenTiles(offer.label),
  }));
  const idle = ({ key }: Offer): boolean => key === "f" && viewModel.winning === null;
  // An offer's own `run` comes before `onKey`, but the game must hear a B that may begin a tile.
  const heardFirst = (exit: Action): Action => ({
    ...exit,
    run: () => pressKey(screen, exit.key) || exit.run(),
  });
  const tools = actions.filter(({ kind }) => kind === "tool");
  const lift = rack !== null &&
    doubt === null && { key: " ", label: held === null ? t.lift() : t.putHere() };
  const offers: (Offer | false)[] = [
    task === "over" && again !== undefined && again,
    ...actions.filter((offer) => offer.kind === "turn" && !idle(offer)),
    task === "discard" && doubt === null && { key: "←→", label: t.choose() },
    held !== null && lift,
    ...tools.filter(({ key }) => FIRST_TOOLS.includes(key)),
    held === null && lift,
    ...tools.filter(({ key }) => !FIRST_TOOLS.includes(key)),
    ...actions.filter(idle),
    ...(doubt === null ? exits.map(heardFirst) : []).filter(
      ({ key }) => key !== "Escape" || held === null,
    ),
    { key: "q", label: common.quit() },
  ];
  const exitKeys = exits.map(({ key, label }) => ({ keys: keyName(key), does: label }));
  const hand = (result?.index ?? snapshot.view.hand) + 1;
  return (
    <Page
      title={table.okey()}
      detail={[table.hand({ hand }), ...ruleFacts(snapshot.view.rules)].join(" · ")}
      notes={notesOn(viewModel, size.columns - 2)}
      offers={offers.filter((offer) => offer !== false)}
      onKey={(key) => pressKey(screen, key, onBlue)}
      keys={[...OKEY_KEYS, ...MOUSE, ...exitKeys]}
      lessons={lessons}
    >
      {(room) => <Table screen={screen} viewModel={viewModel} room={room} />}
    </Page>
  );
}

function notesOn(viewModel: ViewModel, width: number): string[] {
  const { prompt, remark, doubt, snapshot, task, scoreNote } = viewModel;
  const won = task === "over" && snapshot.view.winners.some((seat) => snapshot.here.includes(seat));
  const lines = [
    // A result has its own headline.
    task === "result" ? "" : paintTiles(prompt, doubt ? tone.bad : won ? tone.good : tone.strong),
    ...(remark
      ? [paintTiles(say(remark.message), remark.tone === "refusal" ? tone.bad : String)]
      : []),
    ...(snapshot.warning === null ? [] : [tone.bad(t.warning({ warning: snapshot.warning }))]),
  ].flatMap((note) => wrap(note, width));
  const why = scoreNote === null ? [] : wrap(paintTiles(scoreNote, tone.quiet), width);
  if (lines.length + why.length <= NOTE_LINES) lines.push(...why);
  const padded = lines.length < NOTE_LINES ? ["", ...lines] : lines;
  return Array.from({ length: Math.max(NOTE_LINES, lines.length) }, (_, at) => padded[at] ?? "");
}
