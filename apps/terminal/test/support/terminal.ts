import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRAM } from "./programs.ts";

// The shell outlives the program, to note its exit code and whether the terminal's modes came back.
const WRAPPER = `trap : INT; modes=$(stty -g)
sh -c 'echo $$ > pid; exec "$@"' sh "$@"; code=$?
[ "$(stty -g)" = "$modes" ] && echo "exit $code, modes kept" || echo "exit $code, modes lost"
read line`;

const REDRAW = "\f";

interface Options {
  home?: string;
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
}

/** Runs the built program in a real terminal, on a tmux server of its own. */
export function startTerminal(runner, args: string, options: Options = {}) {
  // The table tests in the web app run under Playwright, and bring their own.
  const { expect, onTestFinished, scratch } = runner;
  const { home = scratch(), columns = 80, rows = 24, env = {} } = options;
  const folder = scratch();
  const server = ["-u", "-f", "/dev/null", "-S", join(folder, "socket")];
  const tmux = (...words: string[]) =>
    execFileSync("tmux", [...server, ...words], {
      encoding: "utf8",
      env: { PATH: process.env.PATH, LANG: "C.UTF-8" },
    });
  const settings = Object.entries({ TERM: "xterm-256color", PEGBOX_HOME: home, ...env });
  tmux(
    ...["new-session", "-d", "-c", folder, "-x", `${columns}`, "-y", `${rows}`],
    ...["env", ...settings.map(([name, value]) => `${name}=${value}`)],
    ...["sh", "-c", WRAPPER, "sh", process.execPath, PROGRAM, ...args.split(" ").filter(Boolean)],
  );
  const pid = () => Number(readFileSync(join(folder, "pid"), "utf8"));
  // A small peg reads as its letter alone. `painted` has its round sides.
  const screen = () => tmux("capture-pane", "-p").replace(/[◖◗]/g, " ");
  onTestFinished(() => {
    // A hang-up would let the program write to a folder that is being removed.
    if (existsSync(join(folder, "pid")) && !/exit \d+, modes/.test(screen())) {
      spawnSync("kill", ["-KILL", `${pid()}`]);
    }
    tmux("kill-server");
  });

  const send = (text: string) => void tmux("send-keys", "-l", "--", text);
  let lastKey = "";

  // Tests press faster than people can mean to. A redraw in between shows that a press is meant.
  function steadied(keys: string[], enter: string, redraw: string) {
    return keys.flatMap((key) => {
      const again = key === enter && lastKey === "Enter";
      lastKey = key === enter ? "Enter" : key;
      return again ? [redraw, key] : [key];
    });
  }

  const type = (text: string) => send(steadied([...text], "\r", REDRAW).join(""));
  const see = (wanted: string | RegExp) => expect.poll(screen).toMatch(wanted);

  async function click(text: string, times: number, { right = 0, button = 0 } = {}) {
    await see(text);
    const lines = screen().split("\n");
    const row = lines.findLastIndex((line) => line.includes(text));
    const cell = `${button};${lines[row]!.indexOf(text) + right + 1};${row + 1}`;
    type(REDRAW + `\x1b[<${cell}M\x1b[<${cell}m`.repeat(times));
  }

  return {
    home,
    screen,
    see,
    seeNo: (unwanted: string | RegExp) => expect.poll(screen).not.toMatch(unwanted),
    /** Sends text in one chunk, as a paste does. "\r" is Enter. */
    type,
    /** Sends keys by tmux's names: "Up", "BSpace", "Escape", "C-c". */
    press: (...keys: string[]) => void tmux("send-keys", ...steadied(keys, "Enter", "C-l")),
    doubleEnter() {
      send(`${REDRAW}\r\r`);
      lastKey = "Enter";
    },
    /** The screen with its escape codes for colour. */
    painted: () => tmux("capture-pane", "-p", "-e"),
    resize: (width: number, height: number) =>
      void tmux("resize-window", "-x", `${width}`, "-y", `${height}`),
    signal: (name: NodeJS.Signals) => void process.kill(pid(), name),
    /** Clicks where the text last stands on the screen, or `right` columns on from there. */
    click: (text: string, options = {}) => click(text, 1, options),
    doubleClick: (text: string, options = {}) => click(text, 2, options),
    /** Waits for the program to end with this code, and checks that it left the terminal as it was. */
    async seeCleanExit(code: number) {
      await see(`exit ${code}, modes kept`);
      const modes = "#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{wrap_flag}";
      expect(tmux("display-message", "-p", modes).trim()).toBe("0 1 0 1");
    },
  };
}
