import type { Cell } from "@pegbox/core/minesweeper";

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
const LONG_PRESS_MS = 320;
/** A finger that strays further than this, in pixels, is dragging the board. */
const SLOP = 12;

/** What a hand has done. A "tap" is a click or a tap, whose meaning depends on flag mode. */
export type Gesture = "tap" | "chord" | "mark";

/** What is held down, and would happen on release. */
export interface Press {
  readonly gesture: "tap" | "chord";
  readonly cell: Cell;
}

export interface Hand {
  cellAt(event: PointerEvent): Cell | null;
  show(press: Press | null): void;
  act(gesture: Gesture, cell: Cell): void;
}

type Follow = (event: PointerEvent) => void;

/** Turns the pointer events of a mouse, a pen or fingers into gestures. */
export function followPointers(hand: Hand): Follow {
  const mouse = followMouse(hand);
  const fingers = followFingers(hand);
  return (event) => (event.pointerType === "mouse" ? mouse(event) : fingers(event));
}

// Only the first button fires pointerdown and only the last pointerup, so this goes by `buttons`.
function followMouse({ cellAt, show, act }: Hand): Follow {
  let held = 0;
  let armed: Press["gesture"] | null = null;
  return (event) => {
    if (held === 0 && event.type !== "pointerdown") return;
    const cancelled = event.type === "pointercancel";
    const buttons = cancelled ? 0 : event.buttons;
    const cell = cancelled ? null : cellAt(event);
    if (event.type === "pointerdown") held = 0;
    if (held & ~buttons) {
      // The first release ends the gesture, so the other button of a chord reveals nothing.
      if (armed !== null && cell !== null) act(armed, cell);
      armed = null;
    } else if (buttons & ~held) {
      const both = (buttons & LEFT) !== 0 && (buttons & RIGHT) !== 0;
      const marks = buttons === RIGHT || (buttons === LEFT && event.ctrlKey);
      armed = both || buttons & MIDDLE ? "chord" : buttons === LEFT && !marks ? "tap" : null;
      if (marks && cell !== null) act("mark", cell);
    }
    held = buttons;
    show(armed !== null && cell !== null ? { gesture: armed, cell } : null);
  };
}

// A long press is timed here, because iOS sends no contextmenu.
function followFingers({ cellAt, show, act }: Hand): Follow {
  let touch: { down: PointerEvent; cell: Cell; timer: number } | null = null;

  function end(gesture?: Gesture): void {
    if (touch === null) return;
    const { cell, timer } = touch;
    touch = null;
    clearTimeout(timer);
    show(null);
    if (gesture !== undefined) act(gesture, cell);
    if (gesture === "mark" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
  }

  return (event) => {
    if (event.type === "pointerdown") {
      end();
      const cell = event.isPrimary ? cellAt(event) : null;
      if (cell === null) return;
      if (event.buttons & RIGHT) return act("mark", cell);
      touch = { down: event, cell, timer: window.setTimeout(end, LONG_PRESS_MS, "mark") };
      show({ gesture: "tap", cell });
    } else if (touch?.down.pointerId === event.pointerId) {
      const { clientX, clientY, timeStamp } = touch.down;
      const strayed = Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP;
      // On a busy page the timer may be late. The events' own times still tell a hold from a tap.
      const long = event.timeStamp - timeStamp >= LONG_PRESS_MS;
      if (strayed || event.type === "pointercancel") end();
      else if (event.type === "pointerup") end(long ? "mark" : "tap");
    }
  };
}
