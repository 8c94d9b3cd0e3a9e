import { unwrap } from "@pegbox/core";
import { fits, makeRules, mastermind, SETTERS } from "@pegbox/core/mastermind";
import { expect, test } from "vitest";
import { botMove } from "./index.ts";

const SLOW = { timeout: 120_000 };

function playOut(choice, bot, seed = "match") {
  let state = mastermind.start(unwrap(makeRules(choice)), { seed });
  for (let moves = 0; ; moves++) {
    const status = mastermind.status(state);
    if (status.over) return mastermind.view(state, "spectator");
    const [seat] = status.toMove;
    const view = mastermind.view(state, seat);
    const past = view.finished.filter((round) => round.breaker !== seat);
    const move = botMove({ view, bot, seed: `${seed} ${moves}`, past });
    state = unwrap(mastermind.play(state, seat, move));
  }
}

test.each(SETTERS)("%s plays a whole match by the rules", SLOW, (setter) => {
  const view = playOut({ colours: 6, games: 4 }, { setter, breaker: "random" });
  for (const round of [...view.finished, view.round]) {
    expect(round.outcome).toBe("broken");
    expect(round.corrections).toEqual([]);
    expect(round.fingerprint === null).toBe(setter === "devil");
  }
});

test("the devil shows a code that fits when the turns run out", SLOW, () => {
  const { round } = playOut({ turns: 3 }, { setter: "devil", breaker: "random" });
  expect(round.outcome).toBe("unbroken");
  expect(round.corrections).toEqual([]);
  expect(fits(round.code, round.rows)).toBe(true);
});

test("a strategy that the board is too large for gives way to the best one", SLOW, () => {
  const choice = { pegs: 8, colours: 10, repeats: true, turns: 30 };
  const { round } = playOut(choice, { setter: "devil", breaker: "optimal" });
  expect(round.outcome).toBe("broken");
  expect(round.corrections).toEqual([]);
});

test("a seed decides the game", SLOW, () => {
  const play = (seed) => playOut({}, { setter: "fair", breaker: "random" }, seed).round;
  expect(play("one")).toEqual(play("one"));
  expect(play("one").code).not.toBe(play("two").code);
});
