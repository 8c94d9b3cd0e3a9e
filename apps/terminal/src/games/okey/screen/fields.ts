import { type MatchChoice, SITTER_WORDS, SITTERS, withPlayers } from "@pegbox/play/games/okey";
import type { Field } from "../../../frame/screen/Form.tsx";

/** What the new-game form sets. The guided hand brings its own table. */
export interface Order extends MatchChoice {
  readonly guided: boolean;
}

const SCORES = [5, 10, 20, 30, 40];

export function fieldsOf(order: Order): Field<Order>[] {
  function field<Value>(
    label: string,
    values: readonly Value[],
    current: Value,
    describe: (value: Value) => { label: string; about?: string },
    change: (value: Value) => Partial<Order>,
  ): Field<Order> {
    const options = values.map((value) => ({
      ...describe(value),
      chosen: value === current,
      value: { ...order, ...change(value) },
    }));
    return { label, options };
  }

  const { seats, startingScore, pairsOpenSafe, guided } = order;
  const kind = field(
    "Game",
    [false, true],
    guided,
    (on) =>
      on
        ? { label: "Guided hand", about: "Learn by playing one short hand against easy bots." }
        : { label: "Match", about: "Hands are played until someone's points run out." },
    (on) => ({ guided: on }),
  );
  if (guided) return [kind];
  return [
    kind,
    field(
      "Players",
      [2, 3, 4],
      seats.length,
      (players) => ({ label: `${players}` }),
      (players) => withPlayers(order, players),
    ),
    ...seats.map((current, seat) =>
      field(
        `Seat ${seat + 1}`,
        SITTERS,
        current,
        (sitter) => SITTER_WORDS[sitter],
        (sitter) => ({ seats: seats.with(seat, sitter) }),
      ),
    ),
    field(
      "Points",
      [...new Set([...SCORES, startingScore])].sort((a, b) => a - b),
      startingScore,
      (score) => ({ label: `${score}`, about: "Everyone starts with this many." }),
      (score) => ({ startingScore: score }),
    ),
    field(
      "Safe opener",
      [false, true],
      pairsOpenSafe,
      (pairs) => ({ label: pairs ? "The okey or pairs" : "The okey" }),
      (pairs) => ({ pairsOpenSafe: pairs }),
    ),
  ];
}
