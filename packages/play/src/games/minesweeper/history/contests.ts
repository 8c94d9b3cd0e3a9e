import { ok, type Result, refuse, unwrap } from "@pegbox/core";
import {
  boardOf,
  cellAt,
  indexOf,
  type Layout,
  MINE,
  type Minesweeper,
  makeRules,
  minesweeper,
  type Rules,
} from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-history";
import { freshSeed } from "../../../frame/fresh.ts";
import { type ChallengeCodec, type Daily, damagedLink } from "../../../frame/history/contests.ts";
import { newMatch } from "../../../frame/localMatch.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { newMinesweeperMatch } from "../match.ts";
import { minesweeperHistory, resultOf } from "./historyAdapter.ts";

/** It keeps a link to about 2,500 characters. */
const MOST_CELLS = 10_000;
const HEAD_BYTES = 7;
const NO_START = 0xffff;
const SQUARES = 10;

/** A board to clear. The `generate` job makes one from rules, and a finished game's ending has one. */
export interface BoardContest {
  readonly layout: Layout;
  /** Whether it was made to be cleared by deduction alone, from its start cell. */
  readonly noGuess: boolean;
}

/** An Intermediate board that needs no guess. */
export const minesweeperDaily: Daily<Minesweeper, MinesweeperJobs> = {
  adapter: minesweeperHistory,
  deal: (seed, runner) =>
    newMinesweeperMatch(unwrap(makeRules({ level: "intermediate", noGuess: true })), runner, seed),
  shareLines({ view, help }) {
    const result = resultOf(view);
    const done = Math.floor((SQUARES * view.revealed) / view.safeCells);
    return [
      say(help.length > 0 ? m.shareHelped({ result }) : result),
      "■".repeat(done).padEnd(SQUARES, "□"),
    ];
  },
};

/** Whether a board of this size fits in a link. Ask before making one. */
export function checkChallengeSize({
  width,
  height,
}: Pick<Rules, "width" | "height">): Result<null> {
  return width * height <= MOST_CELLS
    ? ok(null)
    : refuse("too-large", m.challengeTooLarge({ cells: MOST_CELLS }));
}

/** The bytes are the width, height and start, two each, then `noGuess`, and then a bit a cell. */
export const minesweeperCodec: ChallengeCodec<Minesweeper, BoardContest> = {
  game: minesweeper,
  name: "minesweeper",
  pack(contest) {
    const rules = rulesOf(contest);
    if (!rules.ok) return rules;
    const { width, height, noGuess } = rules.value;
    const { rows, start } = contest.layout;
    const bytes = new Uint8Array(HEAD_BYTES + Math.ceil((width * height) / 8));
    const data = new DataView(bytes.buffer);
    data.setUint16(0, width);
    data.setUint16(2, height);
    data.setUint16(4, start === null ? NO_START : indexOf(rules.value, start));
    data.setUint8(6, Number(noGuess));
    for (const [cell, symbol] of [...rows.join("")].entries()) {
      const at = HEAD_BYTES + (cell >> 3);
      if (symbol === MINE) data.setUint8(at, data.getUint8(at) | (1 << (cell & 7)));
    }
    return ok(bytes);
  },
  unpack(bytes) {
    if (bytes.length <= HEAD_BYTES) return damagedLink();
    const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const [width, height, first] = [data.getUint16(0), data.getUint16(2), data.getUint16(4)];
    if (bytes.length !== HEAD_BYTES + Math.ceil((width * height) / 8)) return damagedLink();
    const symbolAt = (cell: number): string =>
      data.getUint8(HEAD_BYTES + (cell >> 3)) & (1 << (cell & 7)) ? MINE : ".";
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => symbolAt(row * width + column)).join(""),
    );
    const start = first === NO_START ? null : cellAt({ width, height }, first);
    const contest = { layout: { rows, start }, noGuess: data.getUint8(6) === 1 };
    return rulesOf(contest).ok ? ok(contest) : damagedLink();
  },
  start(contest) {
    const rules = rulesOf(contest);
    if (!rules.ok) return rules;
    const setup = { seed: freshSeed(), layout: contest.layout };
    return ok(newMatch(minesweeper, { rules: rules.value, setup, seats: [{ name: "You" }] }));
  },
};

function rulesOf({ layout, noGuess }: BoardContest): Result<Rules> {
  const board = boardOf(layout);
  const size = checkChallengeSize(board);
  if (!size.ok) return size;
  const setup = minesweeper.read.setup({ seed: "", layout });
  if (!setup.ok) return setup;
  const marked = layout.start !== null;
  return makeRules({ ...board, firstClick: marked ? "safe" : "any", noGuess: noGuess && marked });
}
