import { reject } from "../../../frame/exit.ts";
import { answer } from "../../../frame/output.ts";
import { check } from "./check.ts";
import type { RackFlags } from "./flags.ts";
import { hint } from "./hint.ts";

export const RACK_COMMANDS = { check, hint };

export type RackCommand = keyof typeof RACK_COMMANDS;

export function runRack(name: RackCommand, tiles: readonly string[], flags: RackFlags): void {
  const { indicator, offered, seen } = flags;
  if (indicator === undefined) reject(`${name} needs the indicator, as in: --indicator R5`);
  if (tiles.length === 0 && seen !== undefined) {
    reject("Put the rack before --seen, which takes all the tiles that follow it.");
  }
  const { value, lines } = RACK_COMMANDS[name]({ indicator, tiles, offered, seen });
  answer(flags, value, lines);
}
