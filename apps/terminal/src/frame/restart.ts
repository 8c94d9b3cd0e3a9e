import { spawnSync } from "node:child_process";
import { leave } from "./exit.ts";

/** Ends the program as usual, and opens a fresh one at the menu, in the same terminal. */
export function restart(): Promise<never> {
  // Node 20 cannot replace its own process, so this one waits for the next and passes on its code.
  process.once("exit", () => {
    const args = [...process.execArgv, ...process.argv.slice(1, 2)];
    process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
  });
  void leave(0);
  return new Promise(() => {});
}
