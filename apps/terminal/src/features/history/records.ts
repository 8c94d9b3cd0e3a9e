import { stripVTControlCharacters } from "node:util";
import { printable, tidy, unwrap } from "@pegbox/core";
import { capitals, say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/terminal-history";
import { type JobRunner, type Jobs, reasonOf } from "@pegbox/play";
import type { Family } from "@pegbox/play/catalogue";
import { gameTitle } from "@pegbox/play/catalogue";
import {
  deleteMatch,
  describeDeletion,
  describeUnreadable,
  describeWinners,
  findMatch,
  formatMoment,
  type History,
  readHistory,
  type Summary,
  summaryJson,
  tagsOf,
} from "@pegbox/play/features/history";
import { openReplay } from "@pegbox/play/features/replays";
import { openStatistics, type StatisticsSheet } from "@pegbox/play/features/statistics";
import { leave, reject } from "../../frame/exit.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import { answer, speakRow, tabulate, warn } from "../../frame/output.ts";
import { createLineIO } from "../../frame/plain/lineIO.ts";
import { inEnglish } from "../../frame/plain/typedWords.ts";
import type { Activity, App } from "../../frame/plugins.ts";
import { answersByEar } from "../../frame/screenReader.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import { catchUp } from "./tables.ts";

const LINES_LISTED = 50;
const CHART_WIDTH = 76;
/** Counted from the program's start, so that the answer comes within a second. */
const COACH_UNTIL_MS = 750;
/** How long `history --json` waits for the figures that take a solver. */
const GRADING_MS = 2000;

function unreadable(error: unknown): never {
  reject(m.gamesUnreadable({ reason: reasonOf(error) }));
}

function runnerOf(game: Family): JobRunner<Jobs> {
  return createWorkerRunner(`${game}-worker`);
}

async function statisticsOf({ store, histories }: App): Promise<StatisticsSheet> {
  await catchUp(store);
  return openStatistics(store, histories).catch(unreadable);
}

export function stats(flags: GlobalFlags & { readonly wait?: boolean }): Activity {
  return {
    async inLines(app, io) {
      const sheet = await statisticsOf(app);
      const timeout = Math.max(0, Math.round(COACH_UNTIL_MS - performance.now()));
      const done = await sheet.refine(
        runnerOf,
        flags.wait ? undefined : AbortSignal.timeout(timeout),
      );
      const { totals, sections, unreadable: count } = sheet.snapshot();
      warn(describeUnreadable(count));
      if (flags.json) return totals;
      if (io.screenReader) {
        const { speakSection } = await import("./spoken.ts");
        io.say(...sections.flatMap(speakSection), ...(done ? [] : [t.coachBusy()]));
        return null;
      }
      const { sectionLines } = await import("./charts.ts");
      const lines = sections.flatMap((section) => [
        capitals(section.title),
        ...sectionLines(section, CHART_WIDTH, !flags.plain).map(stripVTControlCharacters),
        "",
      ]);
      io.say(...lines.slice(0, -1).map((line) => line.trimEnd()));
      if (!done) io.say("", t.coachBusy());
      return null;
    },
    async onScreen(app) {
      const [{ statsPage }, sheet] = await Promise.all([
        import("./screen/Stats.tsx"),
        statisticsOf(app),
      ]);
      return statsPage(sheet, runnerOf);
    },
  };
}

interface HistoryFlags extends GlobalFlags {
  readonly game?: string | undefined;
  readonly limit?: number;
  readonly wait?: boolean;
}

async function historyOf(
  { store, histories }: App,
  game: string | undefined,
  limit?: number,
): Promise<History> {
  await catchUp(store);
  const all = await readHistory(store, histories).catch(unreadable);
  const some = (summaries: readonly Summary[]): Summary[] =>
    summaries.filter(({ family }) => game === undefined || family === game).slice(0, limit);
  return { ...all, finished: some(all.finished), unfinished: some(all.unfinished) };
}

export function history({ game, limit, json, wait = false }: HistoryFlags): Activity {
  return {
    async inLines(app, io) {
      const found = await historyOf(app, game);
      const { finished, unfinished, unreadable } = found;
      warn(describeUnreadable(unreadable));
      if (json) {
        const { historyJson } = await import("@pegbox/play/features/history/json");
        const { store, histories } = app;
        const signal = wait ? new AbortController().signal : AbortSignal.timeout(GRADING_MS);
        return historyJson(found, histories, { store, signal, all: wait, limit, runnerOf });
      }
      for (const line of listing(t.finished(), finished, io.screenReader, limit)) io.say(line);
      for (const line of listing(t.unfinished(), unfinished, io.screenReader, limit)) io.say(line);
      const any = finished.length + unfinished.length > 0;
      io.say(any ? t.howToReplay() : t.noGames());
      return null;
    },
    async onScreen(app) {
      const [{ historyPage }, found] = await Promise.all([
        import("./screen/History.tsx"),
        historyOf(app, game, limit),
      ]);
      return historyPage(app, found);
    },
  };
}

function cellsOf(summary: Summary): string[] {
  return [
    summary.id,
    formatMoment(summary.playedAt),
    gameTitle(summary.game),
    say(summary.rules),
    [summary.result, ...tagsOf(summary)].map(say).join(", "),
    describeWinners(summary) ?? "",
  ];
}

function linesOf(summaries: readonly Summary[], byEar: boolean): string[] {
  const rows = summaries.map(cellsOf);
  // An id is long to listen to, so it comes last.
  return byEar
    ? rows.map(([id = "", ...cells]) => speakRow([...cells, t.spokenId({ id })]))
    : tabulate(rows, "llllll");
}

function listing(
  title: string,
  summaries: readonly Summary[],
  byEar: boolean,
  limit: number = LINES_LISTED,
): string[] {
  if (summaries.length === 0) return [];
  const lines = linesOf(summaries.slice(0, limit), byEar);
  const more = summaries.length - lines.length;
  return [title, ...lines, ...(more > 0 ? [t.moreGames({ more })] : []), ""];
}

async function summaryOf(app: App, id: string): Promise<Summary> {
  return unwrap(findMatch(await historyOf(app, undefined), id));
}

export function replay(
  id: string,
  { json, gradeAll = false }: GlobalFlags & { readonly gradeAll?: boolean },
): Activity {
  return {
    async inLines(app, io) {
      const summary = await summaryOf(app, id);
      const { entry } = await app.games[summary.family]();
      const { commentator, createJobRunner, speakWords, writeWords } =
        await entry.loadHistoryGame();
      const opened = unwrap(
        await openReplay(app.store, commentator, summary.id, createJobRunner()),
      );
      opened.gradeOthers(gradeAll);
      const told = (text: string): string =>
        (io.screenReader ? speakWords : writeWords)?.(text) ?? text;
      const print = (line: string): unknown => json || io.say(printable(line));
      const facts = [summary.rules, formatMoment(summary.playedAt), ...tagsOf(summary)];
      print(t.replayHead({ game: gameTitle(summary.game), facts }));
      const moves: object[] = [];
      for (let step = 1; step <= opened.length; step++) {
        opened.goTo(step);
        await opened.settled();
        const { words, comment: job } = opened.snapshot();
        const comment = job?.state === "done" ? { ...job.value, text: say(job.value.text) } : null;
        moves.push({ words: say(words), comment });
        print(`${step}. ${told(say(words))}`);
        if (comment !== null) print(`   ${told(comment.text)}`);
      }
      print(t.replayResult({ result: summary.result, over: summary.over }));
      const winners = describeWinners(summary);
      if (winners !== null) print(t.replayWinners({ winners }));
      return { ...summaryJson(summary), moves };
    },
    async onScreen(app) {
      const [{ replayPage }, summary] = await Promise.all([
        import("./screen/Replay.tsx"),
        summaryOf(app, id),
      ]);
      return replayPage(app, summary, undefined, gradeAll);
    },
  };
}

export async function deleteCommand(
  app: App,
  id: string,
  flags: GlobalFlags & { readonly yes?: boolean },
): Promise<void> {
  const summary = await summaryOf(app, id);
  if (!flags.yes) {
    const io = createLineIO(flags.json ? process.stderr : process.stdout);
    io.say(...linesOf([summary], await answersByEar(flags)), describeDeletion(summary));
    const typed = await io.ask(t.confirmDelete());
    if (tidy(inEnglish(typed ?? "")) !== "yes") reject(m.notDeleted());
  }
  unwrap(await deleteMatch(app.store, summary));
  answer(flags, { deleted: summary.id }, () => [t.deleted({ id: summary.id })]);
  // The question has left stdin open.
  await leave(0);
}
