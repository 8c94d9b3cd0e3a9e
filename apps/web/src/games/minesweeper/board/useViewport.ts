import type { Cell, Size } from "@pegbox/core/minesweeper";
import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from "react";

/** Cells are drawn in blocks of this many, a little past the edges, so that scrolling seldom redraws. */
const BLOCK = 4;
const SPARE = 2;
/** The cursor keeps this many cells in sight ahead of it. */
const LOOKAHEAD = 1.5;

/** The cells to draw: from `top` and `left`, up to but without `bottom` and `right`. */
export type Viewport = Readonly<Record<"top" | "bottom" | "left" | "right", number>>;

export interface Viewed {
  readonly size: Size;
  /** When this changes, the view starts afresh at the cursor. */
  readonly boardId: string;
  readonly cursor: Cell;
  /** The cursor should be shown and followed. */
  readonly steered: boolean;
}

/** Says which cells are in view, and scrolls to follow the cursor and to hold still in a zoom. */
export function useViewport(
  grid: RefObject<HTMLElement | null>,
  { size: { width, height }, boardId, cursor, steered }: Viewed,
  cell: number,
): Viewport {
  const [sight, setSight] = useState<Viewport>({ top: 0, bottom: 0, left: 0, right: 0 });
  /** The middle of the view, in cells. */
  const middle = useRef({ row: 0, column: 0 });

  const look = useEffectEvent((): void => {
    if (grid.current === null) return;
    const { scrollTop, scrollLeft, clientWidth, clientHeight } = grid.current;
    const from = (pixels: number): number =>
      Math.max(0, Math.floor((pixels / cell - SPARE) / BLOCK) * BLOCK);
    const to = (pixels: number): number => Math.ceil((pixels / cell + SPARE) / BLOCK) * BLOCK;
    middle.current = {
      row: (scrollTop + clientHeight / 2) / cell,
      column: (scrollLeft + clientWidth / 2) / cell,
    };
    const next = {
      top: from(scrollTop),
      bottom: to(scrollTop + clientHeight),
      left: from(scrollLeft),
      right: to(scrollLeft + clientWidth),
    };
    setSight((shown) => (JSON.stringify(shown) === JSON.stringify(next) ? shown : next));
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new board starts at its cursor
  useLayoutEffect(() => {
    middle.current = { row: cursor[0] + 0.5, column: cursor[1] + 0.5 };
  }, [boardId]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new board has moved the middle
  useLayoutEffect(() => {
    const element = grid.current;
    element?.scrollTo(
      middle.current.column * cell - element.clientWidth / 2,
      middle.current.row * cell - element.clientHeight / 2,
    );
    look();
  }, [grid, cell, boardId]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a zoom alone does not go back to the cursor
  useLayoutEffect(() => {
    if (grid.current === null || !steered) return;
    const { scrollTop, scrollLeft, clientWidth, clientHeight } = grid.current;
    const reach = (scrolled: number, place: number, length: number): number =>
      Math.min(
        Math.max(scrolled, (place + 1 + LOOKAHEAD) * cell - length),
        (place - LOOKAHEAD) * cell,
      );
    grid.current.scrollTo(
      reach(scrollLeft, cursor[1], clientWidth),
      reach(scrollTop, cursor[0], clientHeight),
    );
    look();
  }, [grid, cursor, steered]);

  useLayoutEffect(() => {
    const element = grid.current;
    if (element === null) return;
    const onChange = (): void => look();
    const observer = new ResizeObserver(onChange);
    observer.observe(element);
    element.addEventListener("scroll", onChange, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", onChange);
    };
  }, [grid]);

  return { ...sight, bottom: Math.min(sight.bottom, height), right: Math.min(sight.right, width) };
}
