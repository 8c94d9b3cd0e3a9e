/** A press of a mouse button, at a cell counted from 0. */
export interface Click {
  readonly x: number;
  readonly y: number;
  readonly button: "left" | "middle" | "right";
  /** It is the second of a double click. */
  readonly again?: boolean;
}

/** A key as `KeyboardEvent.key` names it, "Ctrl+c" and the like, "WheelUp" and the like, or a click. */
export type Input = string | Click;

const ESC = "\x1b";
const BUTTONS = ["left", "middle", "right"] as const;
const WHEELS = ["WheelUp", "WheelDown", "WheelLeft", "WheelRight"];
const SHIFT = 4;
const CTRL = 16;
const MOTION = 32;
const WHEEL = 64;

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "Enter",
  "\n": "Enter",
  "\t": "Tab",
  "\b": "Backspace",
  "\x7f": "Backspace",
  [ESC]: "Escape",
};

const BY_LETTER: Readonly<Record<string, string>> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  F: "End",
  H: "Home",
  Z: "Shift+Tab",
};

const BY_NUMBER = [null, "Home", "Insert", "Delete", "End", "PageUp", "PageDown", "Home", "End"];

/** Terminals that lack SGR reports follow this with a byte each for button, column and row. */
const OLD_MOUSE = "[M";
const SEQUENCE = /^[[O]([0-?]{0,32})([@-~])/;
const SEQUENCE_START = /^([[O][0-?]{0,32})?$/;

/**
 * Splits what the terminal sent into inputs. `rest` may be the start of an escape sequence: it goes
 * before the next chunk, or through again as `final` if none comes soon.
 */
export function decode(text: string, final = false): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  for (let at = 0; at < text.length; ) {
    if (text[at] === ESC) {
      const after = text.slice(at + 1, at + 40);
      if (after.startsWith(OLD_MOUSE)) {
        const report = after.slice(OLD_MOUSE.length, OLD_MOUSE.length + 3);
        if (report.length < 3 && !final) return { inputs, rest: text.slice(at) };
        const input = readOldMouse(report);
        if (input) inputs.push(input);
        at += 1 + OLD_MOUSE.length + report.length;
        continue;
      }
      const sequence = SEQUENCE.exec(after);
      if (sequence !== null) {
        const input = readSequence(sequence[1] ?? "", sequence[2] ?? "");
        if (input) inputs.push(input);
        at += 1 + sequence[0].length;
        continue;
      }
      if (!final && SEQUENCE_START.test(after)) return { inputs, rest: text.slice(at) };
    }
    const point = text.codePointAt(at) ?? 0;
    const key = String.fromCodePoint(point);
    at += text.startsWith("\r\n", at) ? 2 : key.length;
    inputs.push(CONTROLS[key] ?? (point < 32 ? `Ctrl+${String.fromCharCode(point + 96)}` : key));
  }
  return { inputs, rest: "" };
}

function readSequence(parameters: string, last: string): Input | null | undefined {
  if (last === "~") return BY_NUMBER[Number.parseInt(parameters, 10)];
  if (!parameters.startsWith("<")) return BY_LETTER[last];
  const [code = 0, column = 1, row = 1] = parameters.slice(1).split(";").map(Number);
  return last === "M" ? readMouse(code, column, row) : null;
}

function readOldMouse(report: string): Input | null | undefined {
  // Past column 95 the bytes are no longer text, and where they fell is lost.
  if (!/^[ -\x7f]{3}$/.test(report)) return null;
  const [code = 0, column = 1, row = 1] = [...report].map((byte) => byte.charCodeAt(0) - 32);
  return readMouse(code, column, row);
}

function readMouse(code: number, column: number, row: number): Input | null | undefined {
  if (code & MOTION) return null;
  // Most wheels turn only up and down, and many terminals keep Shift for themselves.
  if (code & WHEEL) return WHEELS[(code & 3) | (code & (SHIFT | CTRL) ? 2 : 0)];
  const button = BUTTONS[code & 3];
  return button && { x: column - 1, y: row - 1, button };
}
