import { expect, onTestFinished } from "vitest";
import { scratch } from "./pegbox.ts";
import { startTerminal } from "./terminal.ts";

export function openTerminal(args: string, options?: Parameters<typeof startTerminal>[2]) {
  return startTerminal({ expect, onTestFinished, scratch }, args, options);
}
