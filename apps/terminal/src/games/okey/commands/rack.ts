import { m } from "@pegbox/messages/okey-reports";
import { reject } from "../../../frame/exit.ts";
import { answer } from "../../../frame/output.ts";
import type { RackFlags } from "./flags.ts";
import type { TypedRequest } from "./request.ts";

export interface RackAnswer<Value> {
  readonly value: Value;
  lines(): string[];
}

export type RackCommand = (request: TypedRequest) => RackAnswer<object>;

export function runRack(
  name: string,
  run: RackCommand,
  tiles: readonly string[],
  flags: RackFlags,
): void {
  const { indicator, offered, seen } = flags;
  if (indicator === undefined) reject(m.needsIndicator({ command: name }));
  if (tiles.length === 0 && seen !== undefined) {
    reject(m.rackBeforeSeen());
  }
  const { value, lines } = run({ indicator, tiles, offered, seen });
  answer(flags, value, lines);
}
