import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../dist/pegbox.mjs", import.meta.url));

export const hasTmux = spawnSync("tmux", ["-V"]).status === 0;

/** Runs once, before the tests. */
export function setup() {
  if (hasTmux) return;
  const advice = "Install it with `apt install tmux` or `brew install tmux`.";
  if (process.env.PEGBOX_REQUIRE_PROGRAMS === "1") throw new Error(`tmux is missing. ${advice}`);
  console.warn(`Skipping the tests in a real terminal, because tmux is missing. ${advice}`);
}
