import { palette } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/mastermind-puzzles";
import {
  factsOf,
  type PuzzleScreen,
  type PuzzleViewModel,
  pressPuzzleKey,
  puzzleActions,
  puzzleKeys,
  puzzleTitle,
} from "@pegbox/play/games/mastermind/puzzles";
import { useObserved } from "@pegbox/play/react";
import { Box } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { beforeLeaving } from "../../../../frame/exit.ts";
import { Clickable } from "../../../../frame/screen/Clickable.tsx";
import type { Click } from "../../../../frame/screen/input.ts";
import type { Offer } from "../../../../frame/screen/KeyLine.tsx";
import { Lines } from "../../../../frame/screen/Lines.tsx";
import { useLeaving } from "../../../../frame/screen/leaving.ts";
import { Page } from "../../../../frame/screen/Page.tsx";
import { useHandler, useShell } from "../../../../frame/screen/shell.ts";
import type { Size } from "../../../../frame/screen/terminal.ts";
import { clamp, widthOf } from "../../../../frame/screen/text.ts";
import { tone } from "../../../../frame/screen/theme.ts";
import { lessons } from "../../screen/lessons.ts";
import {
  drawBoard,
  drawNotes,
  drawSteps,
  drawSupply,
  GUTTER,
  NOTE_WIDTH,
  scaleFor,
} from "./draw.ts";

const GAP = 3;
const WIDEST_TEXT = 56;

interface Props {
  readonly screen: PuzzleScreen;
  list(): Promise<ReactElement>;
  readonly next: (() => Promise<ReactElement>) | null;
}

export function Puzzle({ screen, list, next }: Props): ReactElement {
  const viewModel = useObserved(screen);
  const { leaveFor } = useLeaving({ close: screen.settled });
  const { choice, solved, mode } = viewModel;
  useEffect(() => beforeLeaving(screen.settled), [screen]);

  const offers: (Offer | false)[] = [
    solved && {
      key: "Enter",
      label: next ? t.nextPuzzle() : t.allPuzzles(),
      run: leaveFor(next ?? list),
    },
    // `pressPuzzleKey` runs these, by the view model as it is at that moment.
    ...puzzleActions(screen, viewModel).map(({ key, label }) => ({ key, label })),
    mode === "answering" && { key: "Escape", label: common.back(), run: leaveFor(list) },
    { key: "q", label: common.quit() },
  ];
  return (
    <Page
      title={puzzleTitle(choice)}
      detail={say(factsOf(choice))}
      notes={notesOn(viewModel)}
      offers={offers.filter((offer) => offer !== false)}
      onKey={(key) => pressPuzzleKey(screen, key)}
      keys={puzzleKeys()}
      lessons={lessons}
    >
      {(room) => <Table screen={screen} viewModel={viewModel} room={room} />}
    </Page>
  );
}

/** The board over its colours, and beside them the notes over the steps. */
function Table(props: {
  screen: PuzzleScreen;
  viewModel: PuzzleViewModel;
  room: Size;
}): ReactElement {
  const { screen, viewModel, room } = props;
  const { rows, board, notes } = viewModel;
  const scale = scaleFor(viewModel, room);
  const boardLines = drawBoard(viewModel, scale);
  const supply = drawSupply(viewModel);
  const noteLines = drawNotes(viewModel);
  const leftWidth = Math.max(...[...boardLines, ...supply].map(widthOf));
  const width = Math.min(room.columns - leftWidth - GAP, WIDEST_TEXT);
  const stepLines = drawSteps(viewModel, width);
  const sideHeight = 1 + noteLines.length + stepLines.length;
  const height = Math.min(room.rows, Math.max(boardLines.length + supply.length, sideHeight, 20));
  const text = useScrolled(stepLines, height - noteLines.length - 1, viewModel.stepNumber);

  function clickBoard({ x, y }: Click): void {
    const cursor = Math.floor((x - 1 - GUTTER) / scale.width);
    const onAnswer = y >= rows.length * scale.height + 2 && cursor >= 0 && cursor < board.pegs;
    if (onAnswer) screen.editDraft((draft) => ({ ...draft, cursor }));
  }

  function clickSupply({ x }: Click): void {
    const colour = palette(board)[Math.floor((x * board.colours) / widthOf(supply[0] ?? ""))];
    if (colour !== undefined) screen.choose(colour);
  }

  function clickNotes({ x, y }: Click): void {
    const cell = notes[y - 1]?.[Math.floor(x / NOTE_WIDTH) - 1];
    if (cell !== undefined) screen.cross(y - 1, cell.colour);
  }

  return (
    <Box columnGap={GAP} height={height}>
      <Box flexDirection="column" alignItems="center" justifyContent="center" flexShrink={0}>
        <Clickable onClick={clickBoard}>
          <Lines lines={boardLines} />
        </Clickable>
        <Clickable repeats onClick={clickSupply}>
          <Lines lines={supply} />
        </Clickable>
      </Box>
      <Box flexDirection="column" width={width} flexShrink={0} paddingTop={1}>
        <Clickable repeats onClick={clickNotes}>
          <Lines lines={noteLines} />
        </Clickable>
        <Lines lines={text} />
      </Box>
    </Box>
  );
}

/** The lines that fit. A step that is longer is read a page at a time. */
function useScrolled(lines: readonly string[], rows: number, step: number): string[] {
  const [scrolled, setScrolled] = useState({ step, top: 0 });
  const page = Math.max(1, rows - 1);
  const last = lines.length > rows ? lines.length - page : 0;
  const top = scrolled.step === step ? Math.min(scrolled.top, last) : 0;
  const moves = new Map([
    ["PageUp", -page],
    ["PageDown", page],
    ["WheelUp", -1],
    ["WheelDown", 1],
  ]);
  useHandler(useShell().keyHandlers, (key) => {
    const move = moves.get(key);
    if (move !== undefined) setScrolled({ step, top: clamp(top + move, 0, last) });
    return move !== undefined;
  });
  if (last === 0) return [...lines];
  return [...lines.slice(top, top + page), tone.accent(top < last ? "↓ PgDn" : "↑ PgUp")];
}

function notesOn({ prompt, solved, remark, warning }: PuzzleViewModel): string[] {
  const paint = remark?.tone === "refusal" ? tone.bad : String;
  return [
    (solved ? tone.good : tone.strong)(prompt),
    ...(remark === null ? [] : [paint(say(remark.message))]),
    ...(warning === null ? [] : [tone.bad(warning)]),
  ];
}
