import { type GameTypes, printable, type Result, unwrap } from "@pegbox/core";
import { say, type Word } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal-history";
import type { JobRunner, JobState, Jobs } from "@pegbox/play";
import { gameTitle } from "@pegbox/play/catalogue";
import {
  type Comment,
  describeSearch,
  describeWinners,
  formatMoment,
  openReplay,
  type Replay,
  replayActions,
  type Summary,
} from "@pegbox/play/features/replays";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import type { Back, ReplayView } from "../../../frame/historyGame.ts";
import type { App } from "../../../frame/plugins.ts";
import { Page } from "../../../frame/screen/Page.tsx";
import { ShellContext, useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";

/** Always this many, so that the board stays still. */
const NOTE_LINES = 4;
const LEAP = 10;
const TRACK = 20;
const SIGNS = { good: "✓", neutral: "•", poor: "×" } as const;

/** Turns a sentence into painted lines. */
type Write = (word: Word, paint: (text: string) => string) => string[];

interface Props extends ReplayView<GameTypes, Jobs> {
  readonly replay: Replay<GameTypes>;
  readonly runner: JobRunner<Jobs>;
  readonly back: Back | undefined;
  readonly practise: (() => Promise<Result<ReactElement>>) | undefined;
}

/** Without `back`, it closes to the menu. */
export async function replayPage(
  app: App,
  { family, id }: Pick<Summary, "family" | "id">,
  back?: Back,
  gradeAll = false,
): Promise<ReactElement> {
  const { store, games } = app;
  const game = await (await games[family]()).entry.loadHistoryGame();
  const replayView = await game.loadReplayView();
  if (replayView.replayPage) return replayView.replayPage(app, id, back);
  const runner = game.createJobRunner();
  const replay = await openReplay(store, game.commentator, id, runner);
  unwrap(replay).gradeOthers(gradeAll);
  return (
    <ReplayPage
      {...replayView}
      replay={unwrap(replay)}
      runner={runner}
      back={back}
      practise={game.practise?.bind(game, app, id)}
    />
  );
}

function ReplayPage({
  replay,
  runner,
  back,
  practise,
  ReplayFrame,
  paintWords,
}: Props): ReactElement {
  const shell = useShell();
  const { step, handle, words, comment } = useObserved(replay);
  const search = describeSearch(useObserved(replay.playback));
  const { summary, length } = replay;
  useEffect(
    () => () => {
      replay.close();
      runner.close();
    },
    [replay, runner],
  );

  const [refusal, setRefusal] = useState<{ step: number; reason: string } | null>(null);
  function startPractice(): void {
    const opening = practise?.().then((page) =>
      page.ok ? shell.go(page.value) : setRefusal({ step, reason: page.error.reason }),
    );
    if (opening) shell.holdKeys(opening);
  }

  const steps = new Map([
    ["ArrowLeft", -1],
    ["ArrowRight", 1],
    [" ", 1],
    ["Enter", 1],
    ["ArrowUp", -LEAP],
    ["ArrowDown", LEAP],
  ]);
  const write: Write = (word, paint) => {
    const text = printable(say(word));
    return wrap(paintWords?.(text, paint) ?? paint(text), shell.size.columns - 4);
  };
  const { rules, result, playedAt, over } = summary;
  const winners = describeWinners(summary);
  const source = over
    ? t.replaySource({
        rules,
        when: formatMoment(playedAt),
        result,
        won: winners !== null,
        winners: winners ?? "",
      })
    : t.replayUnfinished();
  const notes = [
    ...write(words, tone.strong),
    ...(refusal?.step === step ? write(refusal.reason, tone.bad) : []),
    ...(search === null ? [] : write(search, tone.accent)),
    ...(step === 0 ? write(source, tone.quiet) : remark(comment, write)),
  ];

  return (
    <Page
      title={t.replayTitle({ game: gameTitle(summary.game) })}
      detail={`${t.replayPlace({ step, length })}  ${track(step, length)}`}
      notes={Array.from({ length: Math.max(NOTE_LINES, notes.length) }, (_, at) => notes[at] ?? "")}
      offers={[
        { key: "→", label: t.next(), repeats: true, run: () => replay.stepBy(1) },
        { key: "←", label: t.previous(), repeats: true, run: () => replay.stepBy(-1) },
        ...replayActions(replay).map((action) => ({ ...action, repeats: action.key === "s" })),
        { key: "Escape", label: common.close(), run: () => shell.go((back ?? shell.menu)()) },
        ...(practise ? [{ key: "z", label: t.practise(), run: startPractice }] : []),
        { key: "Home", label: t.toStart(), run: () => replay.goTo(0) },
        { key: "End", label: t.toEnd(), run: () => replay.goTo(length) },
        { key: "↑↓", label: t.moves({ moves: LEAP }) },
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

function track(step: number, length: number): string {
  const done = Math.round((step / Math.max(1, length)) * TRACK);
  return `${"━".repeat(done)}●${"─".repeat(TRACK - done)}`;
}

function remark(comment: JobState<Comment> | null, write: Write): string[] {
  if (comment === null) return [];
  if (comment.state === "thinking") return write(t.thinking(), tone.quiet);
  if (comment.state === "failed") return write(t.noComment({ reason: comment.reason }), tone.quiet);
  const { tone: mood, text } = comment.value;
  const [first = "", ...rest] = write(text, String);
  const paint = mood === "good" ? tone.good : mood === "poor" ? tone.bad : tone.quiet;
  return [`${paint(SIGNS[mood])} ${first}`, ...rest];
}
