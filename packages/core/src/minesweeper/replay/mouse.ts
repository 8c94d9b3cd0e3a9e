// The classic mouse: which presses and releases are clicks, and of what kind.
import { type Cell, onBoard } from "../cell.ts";
import type { Size } from "../rules.ts";
import type { Action, Button, MouseEvent, Note } from "./recording.ts";

export interface Click {
  /** An idle click is one of the right button that found nothing to mark. */
  readonly kind: "reveal" | "mark" | "chord" | "idle";
  readonly cell: Cell;
  readonly note: Note | undefined;
}

export class Mouse {
  readonly #size: Size;
  readonly #isOpen: (cell: Cell) => boolean;
  readonly #down: Record<Button, boolean> = { left: false, right: false, middle: false };
  /** The button that is still down has had its click: it made a mark, or was half of a chord. */
  #spent = false;
  #shifted = false;

  constructor(size: Size, isOpen: (cell: Cell) => boolean) {
    this.#size = size;
    this.#isOpen = isOpen;
  }

  /** The click that this event completes, if it does so on the board. */
  feed({ action, x, y, note }: MouseEvent): Click | null {
    if (action === "move") return null;
    const cell: Cell = [Math.floor(y), Math.floor(x)];
    const inside = onBoard(this.#size, cell);
    const kind = this.#act(action, inside && !this.#isOpen(cell));
    return kind !== null && inside ? { kind, cell, note } : null;
  }

  #act(action: Exclude<Action, "move">, markable: boolean): Click["kind"] | null {
    switch (action) {
      case "left-press":
      case "shift-press":
        this.#shifted = action === "shift-press";
        return this.#press("left", markable);
      case "right-press":
        return this.#press("right", markable);
      case "middle-press":
        return this.#press("middle", markable);
      case "both-press":
        this.#down.left = true;
        return this.#press("right", markable);
      case "left-release":
        return this.#release("left");
      case "right-release":
        return this.#release("right");
      case "middle-release":
        return this.#release("middle");
      case "left-toggle":
        return this.#toggle("left", markable);
      case "right-toggle":
        return this.#toggle("right", markable);
      case "middle-toggle":
        return this.#toggle("middle", markable);
      case "preflag":
        return "mark";
      case "marks-toggle":
        return null;
    }
  }

  #toggle(button: Button, markable: boolean): Click["kind"] | null {
    return this.#down[button] ? this.#release(button) : this.#press(button, markable);
  }

  /** A flag goes down with the button, which may then stay down for a chord: a click and a half. */
  #press(button: Button, markable: boolean): "mark" | null {
    const down = this.#down;
    if (down.middle) return null;
    if (button === "middle") down.left = down.right = false;
    down[button] = true;
    this.#spent = button === "right" && !down.left && markable;
    return this.#spent ? "mark" : null;
  }

  /** The first of two buttons to come up makes the chord, and the second does nothing. */
  #release(button: Button): Click["kind"] | null {
    const down = this.#down;
    if (!down[button]) return null;
    down[button] = false;
    const chords = button === "middle" || down.left || down.right;
    const spent = this.#spent;
    this.#spent = chords;
    if (chords) return "chord";
    if (spent) return null;
    return button === "right" ? "idle" : this.#shifted ? "chord" : "reveal";
  }
}
