import type { GameTypes } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import type { Action, JobRunner, Jobs, KeyHelp, MatchHandle } from "@pegbox/play";
import { COMMON_KEYS } from "@pegbox/play/frame/keys";
import {
  type LogEntry,
  type OkeyAction,
  type TilePlace,
  type TileScreen,
  type TileViewModel,
  writtenTiles,
} from "@pegbox/play/games/okey";
import type { ReactElement, ReactNode } from "react";
import { keyName, type Offer } from "../../../frame/screen/KeyLine.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { type Prose, Reader } from "../../../frame/screen/Reader.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import type { Size } from "../../../frame/screen/terminal.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { logProse } from "./log.ts";
import { pilesProse } from "./prose.ts";
import { paintTiles } from "./tiles.ts";

/** Always this many, so that the table stays still. */
const NOTE_LINES = 4;

/** Sort, Hint and Log, which even the narrowest key line has room for. */
const FIRST_TOOLS: readonly string[] = ["s", COMMON_KEYS.hint, "m"];

/** What a match of tiles is given, wherever it runs. */
export interface GameProps<T extends GameTypes, J extends Jobs> {
  readonly handle: MatchHandle<T>;
  readonly runner: JobRunner<J>;
  /** What Enter does once the match is over. */
  readonly again?: Action | undefined;
  /** The caller's own keys, such as the ways out. The game's keys come first. */
  readonly exits: readonly Action[];
  /** Hears that the last B began the name of a blue tile. */
  readonly onBlue?: () => void;
}

interface Props extends Pick<GameProps<GameTypes, Jobs>, "again" | "exits"> {
  readonly screen: TileScreen<unknown>;
  readonly viewModel: TileViewModel & { readonly places: readonly TilePlace[] };
  readonly title: string;
  readonly actions: readonly OkeyAction[];
  /** The key of an action that is of no use just now, and so comes last. */
  readonly idleKey?: string | undefined;
  /** The actions are the answers to a question, and nothing else is on offer. */
  readonly asking: boolean;
  /** Said quietly under the notes, if there is room. */
  readonly footnote: string | null;
  readonly keys: readonly KeyHelp[];
  readonly lessons: Prose;
  /** For the header, given the number of the hand on show. */
  facts(hand: number): readonly string[];
  log(): readonly LogEntry[];
  scores(): Prose;
  onKey(key: string): boolean;
  children(room: Size): ReactNode;
}

/** The page round a table of tiles: its notes, its keys and its panels. */
export function TilePage(props: Props): ReactElement {
  const { screen, viewModel, exits, onKey } = props;
  const { size } = useShell();
  const { panel, snapshot, result } = viewModel;
  if (panel !== null) {
    const { title, prose } = {
      log: { title: table.logTitle(), prose: () => logProse(props.log()) },
      piles: { title: table.discards(), prose: () => pilesProse(viewModel.places) },
      scores: { title: table.scoreSheet(), prose: props.scores },
    }[panel];
    return <Reader title={title} prose={prose()} onClose={screen.cancel} />;
  }
  const exitKeys = exits.map(({ key, label }) => ({ keys: keyName(key), does: label }));
  const hand = (result?.index ?? snapshot.view.hand) + 1;
  return (
    <Page
      title={props.title}
      detail={props.facts(hand).join(" · ")}
      notes={notesOn(viewModel, props.footnote, size.columns - 2)}
      offers={offersOf(props)}
      onKey={onKey}
      keys={[...props.keys, { keys: t.rightClick(), does: t.rightClickDoes() }, ...exitKeys]}
      lessons={props.lessons}
    >
      {props.children}
    </Page>
  );
}

function offersOf({ viewModel, again, exits, idleKey, asking, onKey, ...props }: Props): Offer[] {
  const { task, held, rack } = viewModel;
  // `onKey` runs the game's own, by the view model as it is at that moment.
  const actions = props.actions.map(({ run: _, ...offer }) => ({
    ...offer,
    label: writtenTiles(offer.label),
  }));
  // An offer's own `run` comes before `onKey`, but the game must hear a B that may begin a tile.
  const heardFirst = (exit: Action): Action => ({
    ...exit,
    run: () => onKey(exit.key) || exit.run(),
  });
  const tools = actions.filter(({ kind }) => kind === "tool");
  const lift = rack !== null &&
    !asking && { key: " ", label: held === null ? t.lift() : t.putHere() };
  const offers: (Offer | false)[] = [
    task === "over" && again !== undefined && again,
    ...tools.filter(({ advised }) => advised),
    ...actions.filter(({ kind, key }) => kind === "turn" && key !== idleKey),
    task === "discard" && !asking && { key: "←→", label: t.choose() },
    held !== null && lift,
    ...tools.filter(({ key, advised }) => FIRST_TOOLS.includes(key) && !advised),
    held === null && lift,
    ...tools.filter(({ key }) => !FIRST_TOOLS.includes(key)),
    ...actions.filter(({ key }) => key === idleKey),
    ...(asking ? [] : exits.map(heardFirst)).filter(({ key }) => key !== "Escape" || held === null),
    { key: "q", label: common.quit() },
  ];
  return offers.filter((offer) => offer !== false);
}

function notesOn(viewModel: TileViewModel, footnote: string | null, width: number): string[] {
  const { prompt, remark, doubt, snapshot, task } = viewModel;
  const won = task === "over" && snapshot.view.winners.some((seat) => snapshot.here.includes(seat));
  const asked = wrap(paintTiles(prompt, doubt ? tone.bad : won ? tone.good : tone.strong), width);
  const said = [
    ...(remark
      ? [paintTiles(say(remark.message), remark.tone === "refusal" ? tone.bad : String)]
      : []),
    ...(snapshot.warning === null ? [] : [tone.bad(t.warning({ warning: snapshot.warning }))]),
  ].flatMap((note) => wrap(note, width));
  // A result has its own headline, and a long hint says what to do better than the prompt.
  const crowded = remark?.tone === "info" && asked.length + said.length > NOTE_LINES;
  const lines = [...(crowded ? [] : task === "result" ? [""] : asked), ...said];
  const why = footnote === null ? [] : wrap(paintTiles(footnote, tone.quiet), width);
  if (lines.length + why.length <= NOTE_LINES) lines.push(...why);
  const padded = lines.length < NOTE_LINES ? ["", ...lines] : lines;
  return Array.from({ length: Math.max(NOTE_LINES, lines.length) }, (_, at) => padded[at] ?? "");
}
