import { DOUBLE_PRESS_MS } from "@pegbox/play";

const CONTROLS = "button, a, label, summary, [role=grid]";
/** How far a finger may drift between two taps, in pixels. */
const DRIFT = 24;
const TAP_EVENTS = ["mousedown", "pointerup", "mouseup", "click", "auxclick", "contextmenu"];

interface Press {
  readonly control: Element | null;
  /** Null for a key. */
  readonly covers: ((x: number, y: number) => boolean) | null;
  at: number;
}

/**
 * Drops the second half of a double tap or a double Enter, unless it falls on the same control and
 * that is one that people work quickly, such as a peg or a board. Returns the way to stop.
 */
export function guardDoublePresses(): () => void {
  // The first half may have been the link that led here.
  let last: Press | null = { control: null, covers: () => true, at: 0 };
  let slipping = false;

  function isSlip(event: Event, control: Element | null): boolean {
    if (last === null || event.timeStamp - last.at >= DOUBLE_PRESS_MS) return false;
    return control === null || control !== last.control || control.hasAttribute("data-once");
  }

  function onPointerDown(event: PointerEvent): void {
    const { clientX, clientY } = event;
    const control = controlOf(event);
    slipping = isSlip(event, control) && last?.covers?.(clientX, clientY) === true;
    if (slipping) drop(event);
    else last = control && { control, covers: areaOf(control, event), at: event.timeStamp };
  }

  function onRestOfTap(event: Event): void {
    if (slipping) drop(event);
    else if (event.type === "pointerup" && last !== null) last.at = event.timeStamp;
    if (event.type === "click") slipping = false;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const control = controlOf(event);
    const presses = event.key === "Enter" || (event.key === " " && control?.matches("button"));
    // Enter on a board is the game's main action, whatever that has become.
    const repeats = control?.matches("button") ? control : null;
    const slip = presses && last?.covers === null && (event.repeat || isSlip(event, repeats));
    if (slip) drop(event);
    slipping = false;
    last = presses ? { control: repeats, covers: null, at: event.timeStamp } : null;
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("pointerdown", onPointerDown, options);
  addEventListener("keydown", onKeyDown, options);
  for (const type of TAP_EVENTS) addEventListener(type, onRestOfTap, options);
  return () => listening.abort();
}

/** Where a control stood when it was tapped. Its neighbours lie outside, and take their own taps. */
function areaOf(control: Element, { clientX, clientY }: PointerEvent): Press["covers"] {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return (x, y) =>
    (left <= x && x <= right && top <= y && y <= bottom) ||
    (!control.isConnected && Math.hypot(x - clientX, y - clientY) <= DRIFT);
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
