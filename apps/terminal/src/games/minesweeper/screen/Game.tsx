import { printable } from "@pegbox/core";
import type { Size as BoardSize, Minesweeper } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t as games } from "@pegbox/messages/games";
import { t } from "@pegbox/messages/minesweeper-terminal";
import type { Action, JobRunner, KeyHelp, MatchHandle, Remark, Store } from "@pegbox/play";
import {
  actionsOf,
  askingFirst,
  createMinesweeperScreen,
  figuresOf,
  MINESWEEPER_KEYS,
  type MinesweeperJobs,
  pressKey,
  promptOf,
  RESTART_KEY,
  remarkOf,
  ruleFacts,
  type ViewModel,
} from "@pegbox/play/games/minesweeper";
import type { BestTimes } from "@pegbox/play/games/minesweeper/history";
import { useObserved } from "@pegbox/play/react";
import { Box } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import type { Offer } from "../../../frame/screen/KeyLine.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { RawLines } from "../../../frame/screen/RawLines.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import type { Size } from "../../../frame/screen/terminal.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { keepTime } from "../keepTime.ts";
import { Field } from "./Field.tsx";
import { drawFigures, FIGURES_WIDTH } from "./figures.ts";
import { lessons } from "./lessons.ts";
import { useBestTimes } from "./useBestTimes.ts";
import { fitBoard } from "./viewport.ts";

const KEYS: readonly KeyHelp[] = [
  ...MINESWEEPER_KEYS,
  { keys: "Esc", does: common.menu() },
  { keys: t.click(), does: t.clickDoes() },
  { keys: t.rightClick(), does: t.flag() },
  { keys: t.middleClick(), does: t.chord() },
  { keys: t.wheel(), does: t.wheelDoes() },
];

/** Kept free for notes, so that the board does not shift under the mouse when one is long. */
const NOTE_LINES = 4;
const WIDE_NOTE_LINES = 3;
const UNTRIMMED_SPACE = "\u00a0";
const FIGURES_GAP = 2;
const FIGURES_FROM_COLUMNS = 100;

interface Props {
  readonly handle: MatchHandle<Minesweeper>;
  readonly runner: JobRunner<MinesweeperJobs>;
  /** The ways out of the match, the most important first. */
  readonly exits: readonly Action[];
  /** Where the choice of question marks is kept, and the best times. */
  readonly store?: Store | undefined;
  /** Stands in for the prompt. */
  readonly headline?: string | null;
  /** Stands in for the remark. */
  readonly notice?: Remark | null;
  /** Goes beside the board. */
  readonly aside?: { readonly width: number; readonly node: ReactElement };
}

/** A match being played, wherever it runs. */
export function Game(props: Props): ReactElement {
  const { handle, runner, store, aside } = props;
  const { size } = useShell();
  const [screen] = useState(() => createMinesweeperScreen(handle, runner, store));
  const viewModel = useObserved(screen);
  useEffect(() => keepTime(screen, handle), [screen, handle]);

  // `pressKey` runs these, by the view model as it is at that moment.
  const actions = actionsOf(screen, viewModel).map(({ key, label, on }) => ({ key, label, on }));
  const exits = askingFirst(screen, props.exits);
  const restart = exits.find(({ key }) => key === RESTART_KEY);
  const moving = viewModel.playing && !viewModel.paused && !viewModel.question;
  const offers: Offer[] = moving
    ? [
        { key: " ", label: t.open() },
        { key: "f", label: t.flag() },
        ...(restart ? [restart] : []),
        ...actions,
        ...exits.filter((exit) => exit !== restart),
      ]
    : [...actions, ...(viewModel.playing && viewModel.question ? [] : exits)];
  const figured = !aside && hasRoomForFigures(viewModel.snapshot.view.rules, size);
  const best = useBestTimes(store, handle, figured);
  const all = notesOn(viewModel, props, best, !figured).flatMap((note) =>
    wrap(note, size.columns - 2),
  );
  const noteLines = figured ? WIDE_NOTE_LINES : NOTE_LINES;
  // The figures tell the progress too, so its line gives way to a long hint before the board does.
  const notes = figured && moving && all.length > noteLines ? all.slice(1) : all;
  const asideWidth = aside ? aside.width + 1 : figured ? FIGURES_WIDTH + FIGURES_GAP : 0;

  return (
    <Page
      title={games.minesweeper()}
      detail={ruleFacts(viewModel.snapshot.view.rules).join(" · ")}
      notes={[...notes, ...Array<string>(Math.max(0, noteLines - notes.length)).fill("")]}
      offers={[...offers, { key: "q", label: common.quit() }]}
      onKey={(key) => pressKey(screen, key)}
      onCover={screen.cover}
      keys={KEYS}
      lessons={lessons}
    >
      {(room) => (
        <Box columnGap={figured ? FIGURES_GAP : 1} alignItems={figured ? "flex-start" : "center"}>
          <Field
            screen={screen}
            viewModel={viewModel}
            room={{ ...room, columns: room.columns - asideWidth }}
            restart={restart?.run}
          />
          {aside?.node}
          {figured && <RawLines lines={drawFigures(viewModel, best).slice(0, room.rows)} />}
        </Box>
      )}
    </Page>
  );
}

/** The figures never make a board scroll sideways. */
function hasRoomForFigures(board: BoardSize, { columns, rows }: Size): boolean {
  const left = { columns: columns - 2 - FIGURES_WIDTH - FIGURES_GAP, rows };
  return columns >= FIGURES_FROM_COLUMNS && fitBoard(board, left).columns === board.width;
}

function notesOn(
  viewModel: ViewModel,
  { headline, notice }: Props,
  best: BestTimes | null,
  withFigures: boolean,
): string[] {
  const { view, warning } = viewModel.snapshot;
  const outcome = view.ending?.outcome;
  const paint = outcome === "won" ? tone.good : outcome === "lost" ? tone.bad : tone.strong;
  const remark = notice ?? remarkOf(viewModel);
  const said = say(remark?.message ?? "");
  const figures = figuresOf(view).map(
    ({ label, value }) => `${tone.quiet(label)} ${tone.strong(value)}`,
  );
  return [
    paint(printable(headline ?? promptOf(viewModel))) +
      (best?.news ? `  ${tone.chosen(` ${say(best.news)}${UNTRIMMED_SPACE}`)}` : ""),
    withFigures ? figures.join("   ") : "",
    remark?.tone === "refusal" ? tone.bad(said) : said,
    warning === null ? "" : tone.bad(t.warning({ warning })),
  ].filter((note) => note !== "");
}
