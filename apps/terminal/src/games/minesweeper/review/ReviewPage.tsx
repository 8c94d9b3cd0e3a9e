import { printable } from "@pegbox/core";
import { type Cell, type Minesweeper, onBoard } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/minesweeper-review";
import { t as terminal } from "@pegbox/messages/minesweeper-review-terminal";
import { t as history } from "@pegbox/messages/terminal-history";
import type { Save } from "@pegbox/play";
import { gameTitle } from "@pegbox/play/catalogue";
import {
  createReviewScreen,
  describeSearch,
  playbackActions,
  practiceFrom,
  type ReviewScreen,
  type ReviewViewModel,
  reviewAction,
  type Subject,
  verdictOf,
} from "@pegbox/play/games/minesweeper/review";
import { useObserved } from "@pegbox/play/react";
import { Box } from "ink";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Back } from "../../../frame/historyGame.ts";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import type { Offer } from "../../../frame/screen/KeyLine.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { RawLines } from "../../../frame/screen/RawLines.tsx";
import { ShellContext, useShell } from "../../../frame/screen/shell.ts";
import type { Size } from "../../../frame/screen/terminal.ts";
import { widthOf, wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { useExport } from "../files/useExport.ts";
import { runner } from "../match.ts";
import { Field } from "../screen/Field.tsx";
import { fitBoard } from "../screen/viewport.ts";
import { drawPanel, drawTimeline, PANEL_WIDTH } from "./drawing.ts";

const FRAME_MS = 60;
/** Always this many, so that the board stays still. */
const NOTE_LINES = 4;
const LEAP = 10;
const GAP = 2;
/** In a lower window the timeline goes into the header, and leaves an expert board its rows. */
const TIMELINE_FROM_ROWS = 28;
const SIGNS = { good: "✓", neutral: "•", poor: "×" } as const;

const STEPS = new Map([
  [" ", 1],
  ["Enter", 1],
  ["ArrowUp", -LEAP],
  ["ArrowDown", LEAP],
]);

interface Props {
  readonly subject: Subject;
  readonly back: Back | undefined;
  /** Opens a practice game. */
  playOn(save: Save<Minesweeper>): Promise<ReactElement>;
}

export function ReviewPage({ subject, back, playOn }: Props): ReactElement {
  const shell = useShell();
  const { size } = shell;
  const [screen] = useState(() => createReviewScreen(subject, runner, FRAME_MS));
  useEffect(() => screen.close, [screen]);
  const viewModel = useObserved(screen);
  const time = useObserved(screen.time);
  const playback = useObserved(screen.playback);
  const search = describeSearch(playback);
  const [listing, setListing] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [exportOffer, exported] = useExport(subject, viewModel.step);

  const { replay, over } = subject;
  const { length } = replay.moves;
  const left = { columns: size.columns - 2 - PANEL_WIDTH - GAP, rows: size.rows };
  const beside = over && fitBoard(replay.rules, left).columns === replay.rules.width;
  const tall = size.rows >= TIMELINE_FROM_ROWS;
  const title = history.replayTitle({ game: gameTitle("minesweeper") });
  const place = history.replayPlace({ step: viewModel.step, length });
  const spare = size.columns - 8 - widthOf(title + history.replayPlace({ step: length, length }));

  function practise(): void {
    const save = practiceFrom(replay, screen.snapshot().step);
    if (save.ok) shell.go(playOn(save.value));
    else setRefusal(save.error.reason);
  }

  const toggle = reviewAction(() => setListing(!listing));
  const offers: (Offer | false)[] = [
    ...playbackActions(screen.playback, over).map((action) => ({
      ...action,
      repeats: action.key === "s",
    })),
    over && !beside && (listing ? { ...toggle, label: terminal.board() } : toggle),
    over && { key: "z", label: t.playFromHere(), run: practise },
    { key: "Escape", label: common.close(), run: () => shell.go((back ?? shell.menu)()) },
    {
      key: "→",
      also: ["ArrowRight"],
      label: history.next(),
      repeats: true,
      run: () => screen.stepBy(1),
    },
    {
      key: "←",
      also: ["ArrowLeft"],
      label: history.previous(),
      repeats: true,
      run: () => screen.stepBy(-1),
    },
    over && { key: ".", label: t.nextFinding(), repeats: true, run: () => screen.browse(1) },
    over && { key: ",", label: t.earlierFinding(), repeats: true, run: () => screen.browse(-1) },
    over && exportOffer,
    { key: "Home", label: history.toStart(), run: () => screen.goTo(0) },
    { key: "End", label: history.toEnd(), run: () => screen.goTo(length) },
    { key: "↑↓", label: history.moves({ moves: LEAP }) },
  ];
  const notes = [
    refusal && tone.bad(refusal),
    exported,
    search && tone.accent(search),
    ...notesOn(subject, viewModel),
  ].flatMap((note) => (note ? wrap(note, size.columns - 4) : []));
  const noteLines = playback.doing === "playing" ? NOTE_LINES : Math.max(NOTE_LINES, notes.length);

  function pick(step: number | undefined): void {
    if (step === undefined) return;
    screen.goTo(step);
    setListing(false);
  }

  return (
    <Page
      title={title}
      detail={tall || spare < LEAP ? place : `${place}  ${drawTimeline(screen, time, spare)}`}
      notes={Array.from({ length: noteLines }, (_, at) => notes[at] ?? "")}
      offers={offers.filter((offer) => offer !== false)}
      onKey={(key) => {
        const steps = STEPS.get(key);
        if (steps !== undefined) screen.stepBy(steps);
        return steps !== undefined;
      }}
    >
      {({ columns, rows: all }) => {
        const rows = tall ? all - 2 : all;
        const room = { columns: columns - (beside ? PANEL_WIDTH + GAP : 0), rows };
        const panel = drawPanel(screen, viewModel, rows);
        return (
          <Box flexDirection="column" alignItems="center" rowGap={1}>
            <Box columnGap={GAP} alignItems="flex-start">
              {(beside || !listing) && <Board screen={screen} time={time} room={room} />}
              {(beside || listing) && (
                <Clickable onClick={({ y }) => pick(panel[y]?.step)}>
                  <RawLines lines={panel.map(({ text }) => text)} />
                </Clickable>
              )}
            </Box>
            {tall && (
              <Clickable
                repeats
                onClick={({ x }) => screen.seek((screen.schedule.duration * x) / (columns - 1))}
              >
                <RawLines lines={[drawTimeline(screen, time, columns)]} />
              </Clickable>
            )}
          </Box>
        );
      }}
    </Page>
  );
}

interface BoardProps {
  readonly screen: ReviewScreen;
  readonly time: number;
  readonly room: Size;
}

/** While it plays, the cursor is the player's own, where the file has it. */
function Board({ screen, time, room }: BoardProps): ReactElement {
  const shell = useShell();
  const { board } = screen.snapshot();
  const trail = screen.schedule
    .trailAt(time)
    .map(({ x, y }): Cell => [Math.floor(y), Math.floor(x)])
    .filter((cell) => onBoard(board.snapshot.view.rules, cell));
  const mouse = screen.playback.snapshot().doing === "playing" ? trail.at(-1) : undefined;
  const [row, column] = mouse ?? board.cursor;
  const cursor = useMemo((): Cell => [row, column], [row, column]);
  const steered = mouse !== undefined || board.steered;
  return (
    // The board is only looked at, so its clicks go nowhere.
    <ShellContext value={{ ...shell, clickHandlers: new Set() }}>
      <Field
        screen={screen.still}
        viewModel={{ ...board, cursor, steered, playing: steered }}
        room={room}
        restart={undefined}
        trail={trail}
      />
    </ShellContext>
  );
}

function notesOn(
  { about, over }: Subject,
  { step, words, comment, review, ahead }: ReviewViewModel,
): string[] {
  if (step === 0 && comment === null) {
    const verdict = review?.state === "done" ? verdictOf(review.value) : t.grading();
    const facts = tone.strong(printable(about.join(" · ")));
    if (review?.state === "failed") return [facts, tone.bad(t.failed({ reason: review.reason }))];
    return [facts, over ? verdict : history.replayUnfinished(), tone.quiet(terminal.how())];
  }
  // A deduction needs all the lines that there are.
  const made = ahead.length > 0 ? "" : tone.strong(say(words));
  if (comment === null) return [made];
  const paint = { good: tone.good, neutral: tone.quiet, poor: tone.bad }[comment.tone];
  return [made, `${paint(SIGNS[comment.tone])} ${say(comment.text)}`];
}
