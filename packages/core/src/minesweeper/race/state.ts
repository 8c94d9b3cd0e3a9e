import type { Seat, Status } from "../../game.ts";
import type { Field } from "../field.ts";
import type { RaceRules } from "./rules.ts";

export interface RaceState {
  readonly rules: RaceRules;
  /** One for each seat, all on the same layout. */
  readonly fields: readonly Field[];
}

export type Standing = "racing" | "out" | "done";

export function standingOf({ ending }: Field): Standing {
  if (ending === null) return "racing";
  return ending.outcome === "won" ? "done" : "out";
}

/** The first to clear the board ends the race. The last one left must still clear it to win. */
export function statusOf({ fields }: RaceState): Status {
  const seats = (standing: Standing): Seat[] =>
    fields.flatMap((field, seat) => (standingOf(field) === standing ? [seat] : []));
  const [winners, toMove] = [seats("done"), seats("racing")];
  return winners.length > 0 || toMove.length === 0
    ? { over: true, winners }
    : { over: false, toMove };
}
