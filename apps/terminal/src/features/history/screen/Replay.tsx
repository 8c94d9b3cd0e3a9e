import { type GameTypes, printable, thousands, unwrap } from "@pegbox/core";
import type { JobRunner, JobState, Jobs } from "@pegbox/play";
import {
  type Comment,
  describeWinners,
  formatMoment,
  gameTitle,
  type Replay,
  type Summary,
} from "@pegbox/play/features/replays";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect } from "react";
import type { AppServices } from "../../../frame/app.ts";
import { Page } from "../../../frame/screen/Page.tsx";
import { ShellContext, useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { loadHistoryGame } from "../games.ts";
import type { ReplayView } from "../historyGame.ts";

/** Always this many, so that the board stays still. */
const NOTE_LINES = 4;
const LEAP = 10;
const SIGNS = { good: "✓", neutral: "•", poor: "×" } as const;

type Back = () => ReactElement | Promise<ReactElement>;

interface Props extends ReplayView<GameTypes, Jobs> {
  readonly replay: Replay<GameTypes>;
  readonly runner: JobRunner<Jobs>;
  readonly back: Back | undefined;
}

/** Without `back`, it closes to the menu. */
export async function replayPage(
  { store }: AppServices,
  { family, id }: Pick<Summary, "family" | "id">,
  back?: Back,
): Promise<ReactElement> {
  const game = await loadHistoryGame(family);
  const runner = game.createJobRunner();
  const [replay, replayView] = await Promise.all([
    game.openReplay(store, id, runner),
    game.loadReplayView(),
  ]);
  return <ReplayPage {...replayView} replay={unwrap(replay)} runner={runner} back={back} />;
}

function ReplayPage({ replay, runner, back, ReplayFrame, paintWords }: Props): ReactElement {
  const shell = useShell();
  const { step, handle, words, comment } = useObserved(replay);
  const { summary, length } = replay;
  useEffect(
    () => () => {
      replay.close();
      runner.close();
    },
    [replay, runner],
  );

  const steps = new Map([
    ["ArrowLeft", -1],
    ["ArrowRight", 1],
    [" ", 1],
    ["Enter", 1],
    ["ArrowUp", -LEAP],
    ["ArrowDown", LEAP],
  ]);
  const say = (text: string, paint: (text: string) => string): string[] =>
    wrap(paintWords?.(printable(text), paint) ?? paint(printable(text)), shell.size.columns - 4);
  const facts = [
    `${summary.rules}, ${formatMoment(summary.playedAt)}`,
    summary.result,
    describeWinners(summary),
  ];
  const source = summary.over
    ? `${facts.filter(Boolean).join(". ")}.`
    : "This game is unfinished. The coach comments once it is over.";
  const notes = [
    ...say(words, tone.strong),
    ...(step === 0 ? say(source, tone.quiet) : remark(comment, say)),
  ];

  return (
    <Page
      title={`${gameTitle(summary)} replay`}
      detail={`Move ${thousands(step)} of ${thousands(length)}`}
      notes={Array.from({ length: Math.max(NOTE_LINES, notes.length) }, (_, at) => notes[at] ?? "")}
      offers={[
        { key: "→", label: "Next", repeats: true, run: () => replay.stepBy(1) },
        { key: "←", label: "Back", repeats: true, run: () => replay.stepBy(-1) },
        { key: "↑↓", label: `${LEAP} moves` },
        { key: "Home", label: "Start", run: () => replay.goTo(0) },
        { key: "End", label: "End", run: () => replay.goTo(length) },
        { key: "Escape", label: "Close", run: () => shell.go((back ?? shell.menu)()) },
      ]}
      onKey={(key) => {
        replay.stepBy(steps.get(key) ?? 0);
        return steps.has(key);
      }}
    >
      {(room) => (
        // The board is only a view model here, so its clicks go nowhere.
        <ShellContext value={{ ...shell, clickHandlers: new Set() }}>
          <ReplayFrame key={step} handle={handle} runner={runner} room={room} />
        </ShellContext>
      )}
    </Page>
  );
}

function remark(
  comment: JobState<Comment> | null,
  say: (text: string, paint: (text: string) => string) => string[],
): string[] {
  if (comment === null) return [];
  if (comment.state === "thinking") return say("Thinking…", tone.quiet);
  if (comment.state === "failed") return say(`No comment: ${comment.reason}.`, tone.quiet);
  const { tone: mood, text } = comment.value;
  const [first = "", ...rest] = say(text, String);
  const paint = mood === "good" ? tone.good : mood === "poor" ? tone.bad : tone.quiet;
  return [`${paint(SIGNS[mood])} ${first}`, ...rest];
}
