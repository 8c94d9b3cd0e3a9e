import { Writable } from "node:stream";
import { beforeLeaving, interrupt } from "../exit.ts";
import { guardDoublePresses } from "./doublePress.ts";
import { decode, type Input } from "./input.ts";
import { overlays, withOverlays } from "./overlays.ts";

// The alternate screen, no cursor, no wrapping, and mouse presses in SGR form.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h";
const RESTORE = "\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";
/** How long a lone escape byte may wait to become an arrow key. */
const ESCAPE_MS = 40;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export function windowSize(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/**
 * Takes the terminal over until the program ends, and returns the stream that frames are written
 * to. Ink's own painting clears the screen for a frame as tall as the window, and paints nothing
 * where CI is set, so this stream takes whole frames and repaints only the lines that differ.
 */
export function takeTerminal(
  onInput: (input: Input) => void,
  onResize: () => void,
  isLoading: () => boolean,
): NodeJS.WriteStream {
  const { stdin, stdout } = process;
  let frame: string[] = [];
  let due = false;
  let shown: string[] = [];
  let taken = false;
  let pending = "";
  let timer: NodeJS.Timeout | undefined;

  function enter(): void {
    taken = true;
    stdin.setRawMode(true);
    stdout.write(ENTER);
  }

  function restore(): void {
    if (!taken) return;
    taken = false;
    stdout.write(RESTORE);
    stdin.setRawMode(false);
  }

  /** Waits for the end of React's commit, in which the frame comes before its overlays. */
  function paintSoon(): void {
    if (!due) queueMicrotask(paint);
    due = true;
  }

  function paint(afresh = false): void {
    const lines = withOverlays(frame);
    due = false;
    const changes = Array.from({ length: windowSize().rows }, (_, row) =>
      afresh || lines[row] !== shown[row] ? `\x1b[${row + 1}H\x1b[2K${lines[row] ?? ""}` : "",
    ).join("");
    shown = lines;
    if (taken && changes !== "") stdout.write(`\x1b[?2026h${changes}\x1b[?2026l`);
  }

  function resize(): void {
    onResize();
    paint(true);
  }

  function suspend(): void {
    if (process.platform === "win32") return;
    restore();
    // The whole job stops here, as it would without raw mode, and goes on when it is continued.
    process.kill(0, "SIGTSTP");
    enter();
    resize();
  }

  function receive(chunk: string, final = false): void {
    clearTimeout(timer);
    const { inputs, rest } = decode(pending + chunk, final);
    pending = rest;
    if (rest !== "") timer = setTimeout(receive, ESCAPE_MS, "", true);
    for (const input of inputs) take(input);
  }

  const take = guardDoublePresses((input) => {
    if (input === "Ctrl+c") interrupt("SIGINT");
    else if (input === "Ctrl+z") suspend();
    else if (input === "Ctrl+l") resize();
    else onInput(input);
  }, isLoading);

  beforeLeaving(restore);
  process.once("exit", restore);
  enter();
  const hangUp = (): void => interrupt("SIGHUP");
  stdin.setEncoding("utf8").on("data", receive).on("end", hangUp).on("error", hangUp);
  stdout.on("resize", resize);
  overlays.subscribe(paintSoon);

  const frames = new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done) {
      frame = text.split("\n");
      paintSoon();
      done();
    },
  });
  return Object.defineProperties(frames, {
    columns: { get: () => windowSize().columns },
    rows: { get: () => windowSize().rows },
  }) as NodeJS.WriteStream;
}
