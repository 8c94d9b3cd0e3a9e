import { m } from "@pegbox/messages/okey-reports";
import { reject } from "../../../frame/exit.ts";
import { answer } from "../../../frame/output.ts";
import { check } from "./check.ts";
import type { RackFlags } from "./flags.ts";
import { hint } from "./hint.ts";

export const RACK_COMMANDS = { check, hint };

export type RackCommand = keyof typeof RACK_COMMANDS;

export function runRack(name: RackCommand, tiles: readonly string[], flags: RackFlags): void {
  const { indicator, offered, seen } = flags;
  if (indicator === undefined) reject(m.needsIndicator({ command: name }));
  if (tiles.length === 0 && seen !== undefined) {
    reject(m.rackBeforeSeen());
  }
  const { value, lines } = RACK_COMMANDS[name]({ indicator, tiles, offered, seen });
  answer(flags, value, lines);
}
