import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { pegbox } from "../support/pegbox.ts";

const starter = (file: string) =>
  fileURLToPath(new URL(`../../../../docs/bots/${file}`, import.meta.url));

export const PYTHON = `python3 "${starter("starter.py")}"`;
export const JAVASCRIPT = `"${process.execPath}" "${starter("starter.mjs")}"`;
export const GUESS = `echo '{"type":"guess","code":"RGBY"}'`;

export const argsOf = (flags: string, ...programs: string[]) => [
  ...flags.split(" "),
  ...programs.flatMap((command) => ["--run", command]),
];

export function arena(flags: string, ...programs: string[]) {
  const { status, stdout, stderr } = pegbox(argsOf(`arena ${flags} --seed a --json`, ...programs));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}
