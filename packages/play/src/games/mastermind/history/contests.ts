import { createRandom, ok, type Result, unwrap } from "@pegbox/core";
import {
  type Code,
  type Mastermind,
  makeRules,
  mastermind,
  PRESETS,
  palette,
  parseCode,
  type Rules,
  randomCode,
} from "@pegbox/core/mastermind";
import { t as grades } from "@pegbox/messages/mastermind-grades";
import { t } from "@pegbox/messages/mastermind-history";
import { freshSeed } from "../../../frame/fresh.ts";
import { type ChallengeCodec, type Daily, damagedLink } from "../../../frame/history/contests.ts";
import { newMatch } from "../../../frame/localMatch.ts";
import type { Save } from "../../../frame/saves.ts";
import { percent, signed } from "../coachWords.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { mastermindHistory } from "./historyAdapter.ts";

/** A code to break, in a single game whatever `rules.games` says. */
export interface CodeContest {
  readonly rules: Rules;
  /** For `formatChallenge`, as a person typed it. */
  readonly code: Code;
}

/** A code under the original rules. */
export const mastermindDaily: Daily<Mastermind, MastermindJobs> = {
  adapter: mastermindHistory,
  async deal(seed) {
    const rules = PRESETS.original;
    return ok(matchOn({ rules, code: randomCode(rules, createRandom(seed)) }, "Computer"));
  },
  shareLines({ view: { rules, round }, help }) {
    const guesses = round.outcome === "broken" ? round.rows.length : "X";
    return [
      t.shareScore({ guesses, turns: rules.turns, helped: help.length > 0 }),
      ...round.rows.map(({ feedback: { black, white } }) =>
        ("●".repeat(black) + "○".repeat(white)).padEnd(rules.pegs, "·"),
      ),
    ];
  },
  async gradeLines({ view: { rules, round } }, runner) {
    // A game given up early would flatter.
    if (round.outcome === "resigned") return [];
    const { par, cost, luck } = await runner.run("review", { rules, rows: round.rows });
    if (par === null || cost === null || luck === null) return [];
    return [grades.shareGrade({ skill: percent(par / (par + cost)), luck: signed(luck) })];
  },
};

/** The bytes are the colours, the turns, a bit each for repeats and digits, and then the pegs. */
export const mastermindCodec: ChallengeCodec<Mastermind, CodeContest> = {
  game: mastermind,
  name: "mastermind",
  pack(contest) {
    const checked = checkContest(contest);
    if (!checked.ok) return checked;
    const { rules, code } = checked.value;
    const pegs = [...code].map((colour) => palette(rules).indexOf(colour));
    const flags = Number(rules.repeats) + 2 * Number(rules.digits);
    return ok(Uint8Array.of(rules.colours, rules.turns, flags, ...pegs));
  },
  unpack([colours = 0, turns = 0, flags = 0, ...pegs]) {
    const board = { pegs: pegs.length, colours, repeats: flags % 2 === 1, digits: flags >= 2 };
    const code = pegs.map((peg) => palette(board)[peg] ?? "?").join("");
    const checked = checkContest({ rules: { ...board, turns, games: 1 }, code });
    return checked.ok ? checked : damagedLink();
  },
  start: (contest) => ok(matchOn(contest, "Challenger")),
};

function checkContest(contest: CodeContest): Result<CodeContest> {
  const rules = makeRules({ ...contest.rules, games: 1 });
  if (!rules.ok) return rules;
  const code = parseCode(rules.value, contest.code);
  return code.ok ? ok({ rules: rules.value, code: code.value }) : code;
}

/** The setter's one move is made already. Its seat is a bot's, since nobody here sits in it. */
export function matchOn({ rules, code }: CodeContest, setter: string): Save<Mastermind> {
  const seats = [
    { name: setter, bot: { setter: "fair", breaker: "best" } },
    { name: "You" },
  ] as const;
  const { record, state } = newMatch(mastermind, { rules, setup: { seed: freshSeed() }, seats });
  const move = { type: "set", code } as const;
  return {
    record: { ...record, moves: [{ seat: 0, at: record.meta.startedAt, move }] },
    state: unwrap(mastermind.play(state, 0, move)),
  };
}
