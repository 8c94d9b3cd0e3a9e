import type { Cell } from "@pegbox/core/minesweeper";
import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { followPointers, type Gesture, type Press } from "./gestures.ts";

/** A click this soon after a pointer event belongs to it. */
const ECHO_MS = 1000;

function cellOf(target: EventTarget | null): Cell | null {
  const tile = target instanceof HTMLElement && target.role === "gridcell" ? target : null;
  if (!tile?.parentElement) return null;
  return [Number(tile.parentElement.ariaRowIndex) - 1, Number(tile.ariaColIndex) - 1];
}

/** Reports the gestures that are made on a grid's cells, and returns the one that is under way. */
export function useGestures(
  grid: RefObject<HTMLElement | null>,
  onGesture: (gesture: Gesture, cell: Cell) => void,
): Press | null {
  const [press, setPress] = useState<Press | null>(null);
  const act = useEffectEvent(onGesture);

  useEffect(() => {
    const element = grid.current;
    if (element === null) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let pointedAt = -ECHO_MS;
    const follow = followPointers({
      cellAt: ({ clientX, clientY }) => cellOf(document.elementFromPoint(clientX, clientY)),
      show: (next) =>
        setPress((shown) => (JSON.stringify(shown) === JSON.stringify(next) ? shown : next)),
      act: (gesture, cell) => act(gesture, cell),
    });
    function onPointer(event: PointerEvent): void {
      const down = event.type === "pointerdown";
      // A press on a scroll bar must not end as a click on a cell.
      if (down && event.pointerType === "mouse" && cellOf(event.target) === null) return;
      if (event.type !== "pointermove") pointedAt = event.timeStamp;
      follow(event);
    }
    // A screen reader's click comes with no pointer events.
    function onClick(event: MouseEvent): void {
      const cell = cellOf(event.target);
      if (cell !== null && event.timeStamp - pointedAt > ECHO_MS) act("tap", cell);
    }
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      window.addEventListener(type, onPointer, options);
    }
    window.addEventListener("scroll", follow, { ...options, capture: true });
    element.addEventListener("click", onClick, options);
    element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    // The middle button would start the browser's own scrolling.
    element.addEventListener(
      "mousedown",
      (event) => event.button === 1 && event.preventDefault(),
      options,
    );
    return () => listening.abort();
  }, [grid]);

  return press;
}
