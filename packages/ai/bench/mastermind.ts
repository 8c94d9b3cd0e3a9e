// Usage: pnpm --filter @pegbox/ai bench [cunning [PLAYERS [RULES]] | boards]
import { createRandom, unwrap } from "@pegbox/core";
import {
  type Board,
  findContradiction,
  isWinning,
  makeRules,
  PRESETS,
  type Row,
  randomCode,
  scoreRow,
} from "@pegbox/core/mastermind";
import { searchGuess } from "@pegbox/core/mastermind/solver";
import { cunningCodes } from "../src/mastermind/cunning.ts";
import { devilAnswers } from "../src/mastermind/devil.ts";
import { outlook } from "../src/mastermind/index.ts";
import { compareSetters, mean, PLAYERS } from "../test/players.ts";

const GAMES = 10;
const LARGEST: Board = { pegs: 10, colours: 10, repeats: true, digits: false };
const BOARDS: Readonly<Record<string, Board>> = {
  original: PRESETS.original,
  super: PRESETS.super,
  "8×10": { ...LARGEST, pegs: 8 },
  "10×10, no repeats": { ...LARGEST, repeats: false },
  "10×10": LARGEST,
};

function printRow(...cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** The mean and its 95% interval. */
function interval(values: readonly number[]): string {
  const centre = mean(values);
  const freedom = values.length - 1;
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / freedom);
  const student = 1.96 + 2.4 / freedom + 3 / freedom ** 2;
  return `${centre < 0 ? "" : "+"}${centre.toFixed(2)} ± ${(student * error).toFixed(2)}`;
}

function benchCunning(players: number, preset: string): void {
  const rules = unwrap(makeRules({ preset }));
  console.log(`Mean guesses in ${preset}, over ${players} players of each kind`);
  printRow("Player", "Fair", "Cunning, games 21–60", "Gain");
  for (const kind of Object.keys(PLAYERS) as (keyof typeof PLAYERS)[]) {
    const runs = Array.from({ length: players }, (_, n) =>
      compareSetters(rules, kind, `bench ${n}`),
    );
    printRow(
      kind,
      mean(runs.map(({ fair }) => fair)).toFixed(2),
      mean(runs.map(({ cunning }) => cunning)).toFixed(2),
      interval(runs.map(({ fair, cunning }) => cunning - fair)),
    );
  }
}

function benchBoard(name: string, board: Board): void {
  const random = createRandom(name);
  const slowest = { guess: 0, check: 0, blame: 0, outlook: 0, devil: 0, cunning: 0 };
  function timed<Value>(job: keyof typeof slowest, run: () => Value): Value {
    const before = process.cpuUsage();
    const value = run();
    const { user, system } = process.cpuUsage(before);
    slowest[job] = Math.max(slowest[job], Math.ceil((user + system) / 1000));
    return value;
  }

  const past = Array.from({ length: GAMES }, (_, game) => {
    const code = randomCode(board, random);
    const rows: Row[] = [];
    while (!rows.some(isWinning)) {
      const guess = timed("guess", () => searchGuess(board, rows, random)) ?? code;
      if (game < 3) timed("devil", () => devilAnswers(board, rows, guess, random));
      rows.push(scoreRow(code, guess));
      timed("check", () => findContradiction(board, rows));
      timed("outlook", () => outlook(board, rows));
    }
    const aimless = Array.from({ length: 98 }, () => scoreRow(code, randomCode(board, random)));
    const wrong = scoreRow(randomCode(board, random), code);
    timed("blame", () => findContradiction(board, [...aimless, wrong]));
    return { code, rows };
  });
  const many = Array.from({ length: 200 }, () => {
    const code = randomCode(board, random);
    return { code, rows: random.pick(past).rows.map(({ guess }) => scoreRow(code, guess)) };
  });
  timed("cunning", () => cunningCodes(board, many, random));
  printRow(name, mean(past.map(({ rows }) => rows.length)).toFixed(1), ...Object.values(slowest));
}

function benchBoards(): void {
  console.log(`The slowest call in ${GAMES} games, in CPU milliseconds`);
  printRow("Board", "Mean guesses", "Guess", "Check", "Blame", "Heat map", "Devil", "Cunning");
  for (const [name, board] of Object.entries(BOARDS)) benchBoard(name, board);
  console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}

const [part, players = "20", preset = "original"] = process.argv.slice(2);
if (part !== "cunning") benchBoards();
if (part !== "boards") benchCunning(Number(players), preset);
