import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { beforeLeaving } from "../exit.ts";

/** Kills the groups on the last line that it read, once its input ends with this process. */
const WATCHDOG =
  'while read -r line; do all=$line; done; for id in $all; do kill -s KILL -- "-$id"; done';
const WINDOWS = process.platform === "win32";

/** A shell command, with whatever it starts. */
export interface ProcessGroup {
  readonly child: ChildProcess;
  /** Resolves when the command's own process has gone. */
  kill(): Promise<void>;
}

const running = new Set<number>();
let watchdog: ChildProcess | undefined;

/** Starts a command that cannot outlive this process, however that ends. */
export function startProcessGroup(command: string, stderr: "pipe" | "ignore"): ProcessGroup {
  const child = spawn(command, {
    shell: true,
    detached: !WINDOWS,
    stdio: ["pipe", "pipe", stderr],
  });
  const { pid } = child;
  const gone = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  const cancelCleanup = beforeLeaving(kill);
  if (pid !== undefined) running.add(pid);
  tellWatchdog();
  void gone.then(kill);

  async function kill(): Promise<void> {
    if (pid !== undefined && running.delete(pid)) {
      killGroup(pid);
      tellWatchdog();
    }
    await gone;
    cancelCleanup();
  }

  return { child, kill };
}

function killGroup(pid: number): void {
  try {
    if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The whole group has gone already.
  }
}

/** No cleanup runs if this process is killed outright, so another stands by. */
function tellWatchdog(): void {
  if (WINDOWS) return;
  if (watchdog === undefined) {
    watchdog = spawn(WATCHDOG, {
      shell: true,
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    watchdog.on("error", () => {}).unref();
    watchdog.stdin?.on("error", () => {});
  }
  watchdog.stdin?.write(`${[...running].join(" ")}\n`);
}
