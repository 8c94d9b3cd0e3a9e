import { m } from "@pegbox/messages/minesweeper-rules";
import type { Game } from "../../game.ts";
import { ok, refuse } from "../../result.ts";
import { type Field, newField, playField, type Setup } from "../field.ts";
import type { Bot, Move } from "../move.ts";
import { readBot, readRaceMove, readSetup } from "../read.ts";
import { boardRules, type RaceRules, readRaceRules } from "./rules.ts";
import { type RaceState, statusOf } from "./state.ts";
import { type RaceView, viewRace } from "./view.ts";

export interface MinesweeperRace {
  readonly rules: RaceRules;
  /** It must hold a no-guess layout with its start cell. */
  readonly setup: Setup;
  readonly state: RaceState;
  readonly move: Move;
  readonly view: RaceView;
  readonly bot: Bot;
}

/** Everyone plays a copy of one board, and nobody waits for a turn. */
export const minesweeperRace: Game<MinesweeperRace> = {
  name: "minesweeper-race",
  seats: ({ players }) => players,
  start: (rules, setup) => ({
    rules,
    fields: new Array<Field>(rules.players).fill(newField(boardRules(rules), setup)),
  }),
  play(state, seat, move) {
    const field = state.fields[seat];
    if (field === undefined) return refuse("wrong-seat", m.noSuchSeat());
    if (statusOf(state).over) return refuse("over", m.raceOver());
    if (field.ending !== null) return refuse("out", m.outOfRace());
    const played = playField(field, move);
    return played.ok ? ok({ ...state, fields: state.fields.with(seat, played.value) }) : played;
  },
  view: viewRace,
  status: statusOf,
  read: { rules: readRaceRules, setup: readSetup, move: readRaceMove, bot: readBot },
};
