import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { print } from "../src/frame/output.ts";
import { inTerminal, PEGBOX, printTable } from "./support/measure.ts";

const PRESSES = 60;
const IDLE_MS = 3000;
const SHELL = 'stty cols 120 rows 40; echo "pid $$;"; exec "$@"';
const GAME = ["minesweeper", "--level", "expert", "--no-guess", "--seed", "bench"];
const FRAME_END = "\x1b[?2026l";
/** Comes before each line that is painted. */
const LINE_START = "\x1b[2K";

/** The CPU time of all a process's threads, which Linux counts in nanoseconds. */
function cpuMilliseconds(pid: string): number {
  return readdirSync(`/proc/${pid}/task`)
    .map((task) => readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"))
    .reduce((sum, text) => sum + Number.parseInt(text, 10) / 1e6, 0);
}

/** What a key press costs on an expert board at 120×40, and what is drawn while none is pressed. */
export default async function redraw(): Promise<void> {
  if (process.platform !== "linux") return print("This needs Linux, for its count of CPU time.");
  const home = mkdtempSync(join(tmpdir(), "pegbox-bench-"));
  const [program, ...args] = inTerminal(["sh", "-c", SHELL, "sh", ...PEGBOX, ...GAME]);
  const env = {
    PATH: process.env.PATH,
    PEGBOX_HOME: home,
    TERM: "xterm-256color",
    LANG: "C.UTF-8",
  };
  const child = spawn(program, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    output += text;
  });

  async function see(wanted: string): Promise<void> {
    while (!output.includes(wanted)) await once(child.stdout, "data");
  }

  async function press(key: string, wanted = FRAME_END): Promise<void> {
    output = "";
    child.stdin.write(key);
    await see(wanted);
  }

  await see("Help");
  const pid = /pid (\d+);/.exec(output)?.[1] ?? "";

  async function cost(name: string, keys: string): Promise<string[]> {
    const before = cpuMilliseconds(pid);
    for (let count = 0; count < PRESSES; count++) await press(keys.charAt(count % keys.length));
    // A frame may have been the clock's, so a key with an answer of its own shows that all are done.
    await press("m", "makes it a question");
    await press("m", "are off");
    return [name, ((cpuMilliseconds(pid) - before) / (PRESSES + 2)).toFixed(1), "16"];
  }

  const rows = [await cost("move, from a cold start", "jlkh")];
  await press(" ", "to go");
  rows.push(await cost("move", "jjllkkhh"));
  await press("H");
  rows.push(await cost("flag, with its save", "f"));
  await press("i", "Figures are");
  rows.push(await cost("move, with the odds on", "jjllkkhh"));
  printTable([[`Mean of ${PRESSES} presses`, "CPU ms", "Aim"], ...rows]);

  await sleep(500);
  output = "";
  await sleep(IDLE_MS);
  const lines = output.split(LINE_START).slice(1);
  const others = lines.filter((line) => !/ \d+:\d\d /.test(line)).length;
  print(
    "",
    `Idle for ${IDLE_MS / 1000} s: ${lines.length} lines drawn, ${others} without the clock.`,
  );
  child.stdin.write("q");
  await once(child, "close");
  rmSync(home, { recursive: true });
}
