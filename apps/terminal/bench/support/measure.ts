import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { print, tabulate } from "../../src/frame/output.ts";

/** The default export of each file in bench/. */
export type Benchmark = (options: { readonly peer: string | undefined }) => Promise<void>;

export type CommandLine = readonly [program: string, ...args: string[]];

export const PEGBOX: CommandLine = [
  process.execPath,
  fileURLToPath(new URL("../../dist/pegbox.mjs", import.meta.url)),
];

export interface Timing {
  /** By the clock, from before the process starts. */
  readonly milliseconds: number;
  readonly stdout: string;
}

interface TimingOptions {
  readonly env?: Readonly<Record<string, string>>;
  /** Stops the clock when this is printed, and then presses Ctrl-C. */
  readonly until?: string;
}

/** Times a whole process. Settings such as NODE_EXTRA_CA_CERTS slow Node's start, and are left out. */
export function timeProcess(
  [program, ...args]: CommandLine,
  { env, until }: TimingOptions = {},
): Promise<Timing> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_"));
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const child = spawn(program, args, {
      env: { ...Object.fromEntries(inherited), ...env },
      stdio: ["pipe", "pipe", "inherit"],
    });
    let stdout = "";
    let seen: number | undefined;
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      stdout += text;
      if (until === undefined || seen !== undefined || !stdout.includes(until)) return;
      seen = performance.now();
      child.stdin.write("\x03");
    });
    child.on("error", reject).on("close", (code) => {
      if (until === undefined ? code === 0 : seen !== undefined) {
        resolve({ milliseconds: (seen ?? performance.now()) - start, stdout });
      } else reject(new Error(`${[program, ...args].join(" ")} ended with code ${code}`));
    });
  });
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The first row is the heading. The first column stands to the left, and the figures to the right. */
export function printTable(rows: readonly (readonly string[])[]): void {
  print(...tabulate(rows, "l".padEnd(rows[0]?.length ?? 1, "r")));
}

/** script(1) lends a pseudo-terminal, and its own start is counted against the program. */
export function inTerminal(command: CommandLine): CommandLine {
  if (process.platform === "darwin") return ["script", "-q", "/dev/null", ...command];
  const quoted = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  return ["script", "-qc", `exec ${quoted.join(" ")}`, "/dev/null"];
}
