import { access, constants, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { formatRecord, printable } from "@pegbox/core";
import { m, t } from "@pegbox/messages/arena";
import { freshSeed } from "@pegbox/play";
import type { ArenaGame } from "../../frame/arena/arenaGame.ts";
import { programsIn } from "../../frame/arena/botProgram.ts";
import type { ProgramFlags } from "../../frame/arena/flags.ts";
import { within } from "../../frame/arena/series.ts";
import { reject } from "../../frame/exit.ts";
import { causeOf } from "../../frame/files.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import { answer } from "../../frame/output.ts";
import { answersByEar } from "../../frame/screenReader.ts";
import { entrantsOf } from "./entrants.ts";
import { reportLines } from "./report.ts";
import { standingsOf } from "./standings.ts";
import { gamesPerDeal, playTournament, type Scorecard, type Tournament } from "./tournament.ts";

/** It divides evenly among the seats of any table. */
const USUAL_GAMES = 240;
const MOST_GAMES = 1_000_000;

interface ArenaFlags extends GlobalFlags, ProgramFlags {
  readonly bot?: readonly string[];
  readonly games?: number;
  readonly threads?: number;
  readonly stderr?: boolean;
  readonly save?: number;
  readonly output?: string;
}

interface SavedGame {
  readonly bot: string;
  readonly file: string;
}

export async function runArena(arena: ArenaGame, flags: ArenaFlags): Promise<void> {
  const { seed = freshSeed(), output = "." } = flags;
  const tournament = tournamentOf(arena, flags, seed);
  const { contest, games, kept } = tournament;
  // Before the games, so that a long run is not lost to a wrong path.
  if (kept !== undefined) await prepareFolder(output);
  const cards = await playTournament(tournament, flags);
  const standings = standingsOf(cards, contest.measure, gamesPerDeal(tournament));
  const saved = await saveRecords(cards, output);
  const charted = !flags.plain && !(await answersByEar(flags));
  const { rules, measure } = contest;
  answer(flags, { games, standings, game: arena.game.name, rules, seed, saved }, () => [
    ...reportLines(standings, measure, charted),
    t.total({ games, seed: printable(seed) }),
    ...saved.map(({ bot, file }) => printable(t.saved({ bot, file }))),
  ]);
}

function tournamentOf(arena: ArenaGame, flags: ArenaFlags, seed: string): Tournament {
  const { games: asked, threads, save, ...others } = flags;
  const { commands, moveMs } = programsIn(flags);
  const entrants = entrantsOf(arena, flags.bot ?? [], commands);
  const bots = entrants.flatMap(({ bot }) => (bot === undefined ? [] : [bot]));
  const contest = arena.contest({ flags: others, seed, entrants: entrants.length, bots });
  const seats = arena.game.seats(contest.rules);
  if (contest.seating.type === "table" && entrants.length > seats) {
    reject(m.tableFull({ seats, count: entrants.length }));
  }
  const games = contest.games ?? within("--games", asked ?? USUAL_GAMES, MOST_GAMES);
  if (asked !== undefined && asked !== games) reject(m.gamesSettled({ games }));
  if (flags.output !== undefined && save === undefined) reject(m.outputAlone());
  const kept = save === undefined ? undefined : within("--save", save, games);
  const showsStderr = flags.stderr ?? false;
  return { arena, contest, entrants, games, moveMs, threads, showsStderr, kept };
}

function cannotSave(path: string): (error: unknown) => never {
  return (error) => reject(m.cannotSave({ path, cause: causeOf(error) }));
}

async function prepareFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch(cannotSave(folder));
  await access(folder, constants.W_OK).catch(cannotSave(folder));
}

async function saveRecords(cards: readonly Scorecard[], folder: string): Promise<SavedGame[]> {
  const saved: SavedGame[] = [];
  for (const { name, record } of cards) {
    if (record === undefined) continue;
    const file = join(folder, `${record.game}-${record.id}.json`);
    await writeFile(file, formatRecord(record), { flag: "wx" }).catch(cannotSave(file));
    saved.push({ bot: name, file });
  }
  return saved;
}
