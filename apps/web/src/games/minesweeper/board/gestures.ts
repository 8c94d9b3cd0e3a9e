import type { Cell } from "@pegbox/core/minesweeper";

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
const LONG_PRESS_MS = 320;
/** A finger that strays further than this, in pixels, is dragging the board. */
const SLOP = 12;
/** A swiped board that has moved within this time is still gliding. */
const GLIDE_MS = 150;

/** What a hand has done. A "tap" is a click or a tap, whose meaning depends on flag mode. */
export type Gesture = "tap" | "chord" | "mark";

/** What is held down, and would happen on release. */
export interface Press {
  readonly gesture: Gesture;
  readonly cell: Cell;
}

export interface Hand {
  cellAt(event: PointerEvent): Cell | null;
  show(press: Press | null): void;
  act(gesture: Gesture, cell: Cell): void;
}

type Follow = (event: PointerEvent) => void;

/** Turns the pointer events of a mouse, a pen or fingers, and scroll events, into gestures. */
export function followPointers(hand: Hand): (event: Event) => void {
  const mouse = followMouse(hand);
  const fingers = followFingers(hand);
  return (event) => {
    if (!(event instanceof PointerEvent)) fingers.scrolled(event.timeStamp);
    else if (event.pointerType === "mouse") mouse(event);
    else fingers.follow(event);
  };
}

// Only the first button fires pointerdown and only the last pointerup, so this goes by `buttons`.
function followMouse({ cellAt, show, act }: Hand): Follow {
  let held = 0;
  let armed: Gesture | null = null;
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

// A long press is timed here, because iOS sends no contextmenu. Like a tap it counts on release,
// since until then the finger may yet swipe.
function followFingers({ cellAt, show, act }: Hand): {
  follow: Follow;
  scrolled(at: number): void;
} {
  let touch: { down: PointerEvent; cell: Cell; timer: number; held: boolean } | null = null;
  /** When the board last moved under a swipe. Null once a touch has found it at rest. */
  let glidedAt: number | null = null;

  function hold(): void {
    if (touch === null) return;
    touch.held = true;
    show({ gesture: "mark", cell: touch.cell });
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
  }

  function end(gesture?: Gesture): void {
    if (touch === null) return;
    const { cell, timer } = touch;
    touch = null;
    clearTimeout(timer);
    show(null);
    if (gesture === undefined) return;
    glidedAt = null;
    act(gesture, cell);
  }

  function follow(event: PointerEvent): void {
    if (event.type === "pointerdown") {
      end();
      const gliding = glidedAt !== null && event.timeStamp - glidedAt < GLIDE_MS;
      const cell = event.isPrimary && !gliding ? cellAt(event) : null;
      if (cell === null) return;
      if (event.buttons & RIGHT) return void act("mark", cell);
      touch = { down: event, cell, timer: window.setTimeout(hold, LONG_PRESS_MS), held: false };
      show({ gesture: "tap", cell });
    } else if (event.type === "pointercancel") {
      // The browser has taken the touch for scrolling.
      glidedAt = event.timeStamp;
      end();
    } else if (touch?.down.pointerId === event.pointerId) {
      const { clientX, clientY, timeStamp } = touch.down;
      // On a busy page the timer may be late. The events' own times still tell a hold from a tap.
      const long = touch.held || event.timeStamp - timeStamp >= LONG_PRESS_MS;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP) end();
      else if (event.type === "pointerup") end(long ? "mark" : "tap");
    }
  }

  function scrolled(at: number): void {
    if (glidedAt === null) return;
    glidedAt = at;
    // A busy page may hear of a glide only after the touch that stopped it.
    end();
  }

  return { follow, scrolled };
}
