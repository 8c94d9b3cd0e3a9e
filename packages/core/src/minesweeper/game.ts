import { m } from "@pegbox/messages/minesweeper-rules";
import type { Game } from "../game.ts";
import { refuse } from "../result.ts";
import { type Field, newField, playField, type Setup } from "./field.ts";
import type { Bot, Move } from "./move.ts";
import { readBot, readMove, readRules, readSetup } from "./read.ts";
import type { Rules } from "./rules.ts";
import { type View, viewField } from "./view.ts";

export interface Minesweeper {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly state: Field;
  readonly move: Move;
  readonly view: View;
  readonly bot: Bot;
}

/** The match for one: a single field, which a spectator sees as its player does. */
export const minesweeper: Game<Minesweeper> = {
  name: "minesweeper",
  // A Pegbox that knows no rulings would replay a strict game as another game.
  recordFormat: ({ strict }) => (strict ? 2 : 1),
  seats: () => 1,
  start: newField,
  play: (field, seat, move) =>
    seat === 0 ? playField(field, move) : refuse("wrong-seat", m.oneSeat()),
  view: viewField,
  status: ({ ending }) =>
    ending === null
      ? { over: false, toMove: [0] }
      : { over: true, winners: ending.outcome === "won" ? [0] : [] },
  read: { rules: readRules, setup: readSetup, move: readMove, bot: readBot },
};
