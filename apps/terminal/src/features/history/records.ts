import { stripVTControlCharacters } from "node:util";
import { plural, printable, tidy, unwrap } from "@pegbox/core";
import { reasonOf, type Store } from "@pegbox/play";
import {
  deleteMatch,
  describeDeletion,
  describeUnreadable,
  describeWinners,
  findMatch,
  formatMoment,
  gameTitle,
  type History,
  openStatistics,
  readHistory,
  type StatisticsSheet,
  type Summary,
  tagsOf,
} from "@pegbox/play/features";
import type { MastermindJobs } from "@pegbox/play/games/mastermind";
import { openApp } from "../../frame/app.ts";
import { leave, reject } from "../../frame/exit.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import { answer, tabulate } from "../../frame/output.ts";
import { createLineIO } from "../../frame/plain/lineIO.ts";
import type { Activity } from "../../frame/plugins.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import { loadHistoryGame } from "./games.ts";
import { catchUp } from "./tables.ts";

const LINES_LISTED = 50;
const CHART_WIDTH = 76;
/** Counted from the program's start, so that the answer comes within a second. */
const COACH_UNTIL_MS = 750;

function unreadable(error: unknown): never {
  reject(`Your games cannot be read (${reasonOf(error)}).`);
}

function warn(text: string | null): void {
  if (text !== null) process.stderr.write(`Warning: ${text}\n`);
}

async function statisticsOf(store: Store): Promise<StatisticsSheet> {
  await catchUp(store);
  return openStatistics(store).catch(unreadable);
}

export function stats(flags: GlobalFlags & { readonly wait?: boolean }): Activity {
  const coach = createWorkerRunner<MastermindJobs>("mastermind-worker");
  return {
    async inLines(app, io) {
      const sheet = await statisticsOf(app.store);
      const patience = Math.max(0, Math.round(COACH_UNTIL_MS - performance.now()));
      const done = await sheet.refine(
        coach,
        flags.wait ? undefined : AbortSignal.timeout(patience),
      );
      const { totals, sections, unreadable: count } = sheet.snapshot();
      warn(describeUnreadable(count));
      if (flags.json) return totals;
      const { sectionLines } = await import("./charts.ts");
      const lines = sections.flatMap((section) => [
        section.title.toUpperCase(),
        ...sectionLines(section, CHART_WIDTH, !flags.plain).map(stripVTControlCharacters),
        "",
      ]);
      io.say(...lines.slice(0, -1).map((line) => line.trimEnd()));
      if (!done) io.say("", "The coach has more to work out. To wait for it: pegbox stats --wait");
      return null;
    },
    async onScreen(app) {
      const [{ statsPage }, sheet] = await Promise.all([
        import("./screen/Stats.tsx"),
        statisticsOf(app.store),
      ]);
      return statsPage(sheet, coach);
    },
  };
}

interface HistoryFlags extends GlobalFlags {
  readonly game?: string | undefined;
  readonly limit?: number;
}

async function historyOf(store: Store, game: string | undefined, limit?: number): Promise<History> {
  await catchUp(store);
  const all = await readHistory(store).catch(unreadable);
  const some = (summaries: readonly Summary[]): Summary[] =>
    summaries.filter(({ family }) => game === undefined || family === game).slice(0, limit);
  return { ...all, finished: some(all.finished), unfinished: some(all.unfinished) };
}

export function history({ game, limit, json }: HistoryFlags): Activity {
  return {
    async inLines({ store }, io) {
      const { finished, unfinished, unreadable } = await historyOf(
        store,
        game,
        json ? limit : undefined,
      );
      warn(describeUnreadable(unreadable));
      if (json) return { finished: finished.map(factless), unfinished: unfinished.map(factless) };
      for (const line of listing("Finished", finished, limit)) io.say(line);
      for (const line of listing("Unfinished", unfinished, limit)) io.say(line);
      const any = finished.length + unfinished.length > 0;
      io.say(any ? "Step through one with: pegbox replay ID" : "You have played no games yet.");
      return null;
    },
    async onScreen(app) {
      const [{ historyPage }, found] = await Promise.all([
        import("./screen/History.tsx"),
        historyOf(app.store, game, limit),
      ]);
      return historyPage(app, found);
    },
  };
}

function factless({ facts: _, ...summary }: Summary): object {
  return summary;
}

function cellsOf(summary: Summary): string[] {
  return [
    summary.id,
    formatMoment(summary.playedAt),
    gameTitle(summary),
    summary.rules,
    [summary.result, ...tagsOf(summary)].join(", "),
    describeWinners(summary) ?? "",
  ];
}

function listing(
  title: string,
  summaries: readonly Summary[],
  limit: number = LINES_LISTED,
): string[] {
  if (summaries.length === 0) return [];
  const rows = summaries.slice(0, limit).map(cellsOf);
  const more = summaries.length - rows.length;
  return [
    `${title}:`,
    ...tabulate(rows, "llllll"),
    ...(more > 0 ? [`And ${plural(more, "earlier game")}: see --limit.`] : []),
    "",
  ];
}

export function replay(id: string, { json }: GlobalFlags): Activity {
  const find = async (store: Store): Promise<Summary> =>
    unwrap(findMatch(await historyOf(store, undefined), id));
  return {
    async inLines({ store }, io) {
      const summary = await find(store);
      const game = await loadHistoryGame(summary.family);
      const opened = unwrap(await game.openReplay(store, summary.id, game.createJobRunner()));
      const say = (line: string): unknown => json || io.say(printable(line));
      const facts = [summary.rules, formatMoment(summary.playedAt), ...tagsOf(summary)];
      say(`${gameTitle(summary)}: ${facts.join(", ")}.`);
      const moves: object[] = [];
      for (let step = 1; step <= opened.length; step++) {
        opened.goTo(step);
        await opened.settled();
        const { words, comment } = opened.snapshot();
        moves.push({ words, comment: comment?.state === "done" ? comment.value : null });
        say(`${step}. ${words}`);
        if (comment?.state === "done") say(`   ${comment.value.text}`);
      }
      say(`${summary.result}.${summary.over ? "" : " The coach comments once it is over."}`);
      const winners = describeWinners(summary);
      if (winners !== null) say(`${winners}.`);
      return { ...factless(summary), moves };
    },
    async onScreen(app) {
      const [{ replayPage }, summary] = await Promise.all([
        import("./screen/Replay.tsx"),
        find(app.store),
      ]);
      return replayPage(app, summary);
    },
  };
}

export async function deleteCommand(
  id: string,
  flags: GlobalFlags & { readonly yes?: boolean },
): Promise<void> {
  const { store } = openApp(flags.seed);
  const summary = unwrap(findMatch(await historyOf(store, undefined), id));
  if (!flags.yes) {
    const io = createLineIO(flags.json ? process.stderr : process.stdout);
    io.say(...tabulate([cellsOf(summary)], "llllll"), describeDeletion(summary));
    const typed = await io.ask("To delete this game, type yes:");
    if (tidy(typed ?? "") !== "yes") reject("Nothing was deleted. Type yes, or give --yes.");
  }
  unwrap(await deleteMatch(store, summary));
  answer(flags, { deleted: summary.id }, () => [`Deleted ${summary.id}.`]);
  // The question has left stdin open.
  await leave(0);
}
