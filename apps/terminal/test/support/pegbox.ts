import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { PROGRAM } from "./programs.ts";

export { PROGRAM };

/** A folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "pegbox-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

function environment(home: string) {
  return { ...process.env, PEGBOX_HOME: home, FORCE_COLOR: undefined };
}

const wordsOf = (args: string | string[]) =>
  typeof args === "string" ? args.split(" ").filter(Boolean) : args;

/** Runs the built program to its end, through pipes. */
export function pegbox(args: string | string[], { input = "", home = scratch() } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...wordsOf(args)], {
    input,
    env: environment(home),
    encoding: "utf8",
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

export function pegboxJson(args: string) {
  const { status, stdout, stderr } = pegbox(`${args} --json`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** Starts the built program, for a conversation through pipes. */
export function converse(args: string, home = scratch()) {
  const child = spawn(process.execPath, [PROGRAM, ...wordsOf(args)], { env: environment(home) });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  let heard = 0;
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  return {
    child,
    exited: new Promise((resolve) => child.on("close", resolve)),
    output: () => output,
    say: (line: string) => child.stdin.write(`${line}\n`),
    /** Waits for a match after the last one heard. */
    async hear(pattern: RegExp) {
      await expect.poll(() => output.slice(heard)).toMatch(pattern);
      const match = pattern.exec(output.slice(heard))!;
      heard += match.index + match[0].length;
      return match;
    },
  };
}

/** The files on one of the store's collections. */
export function collected(home: string, collection: string) {
  const folder = join(home, collection);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => join(folder, name));
}
