import { type Game, type GameRecord, type GameTypes, unwrap } from "@pegbox/core";

/** Keeping every state of a long game on a huge board would take too much memory. */
const STRIDE = 16;

/** The state after any number of a checked record's moves, each at most `STRIDE` moves' work. */
export function timelineOf<T extends GameTypes>(
  game: Game<T>,
  { rules, setup, moves }: Pick<GameRecord<T>, "rules" | "setup" | "moves">,
): (step: number) => T["state"] {
  function advance(from: T["state"], start: number, end: number): T["state"] {
    return moves
      .slice(start, end)
      .reduce((state, { seat, move }) => unwrap(game.play(state, seat, move)), from);
  }

  const kept = [game.start(rules, setup)];
  for (let step = STRIDE; step <= moves.length; step += STRIDE) {
    kept.push(advance(kept.at(-1), step - STRIDE, step));
  }
  return (step) => advance(kept[Math.floor(step / STRIDE)], step - (step % STRIDE), step);
}
