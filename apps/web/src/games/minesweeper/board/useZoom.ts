import type { Size } from "@pegbox/core/minesweeper";
import type { Tools } from "@pegbox/play/games/minesweeper";
import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";

/** A cell's side in pixels. Unzoomed, it is the largest that fits, but never too small to hit. */
const CELL = { least: 18, most: 64, largestUnasked: 52, mouse: 24, finger: 32, legible: 10 };
const STEP = 1.2;
const WHEEL_PIXELS_TO_DOUBLE = 300;

export interface Zoom {
  readonly cell: number;
  readonly asked: Tools["zoom"];
  /** Whether there is any call for zooming: the board overflows, or has been zoomed. */
  readonly wanted: boolean;
  step(direction: 1 | -1): void;
}

/**
 * Sizes the cells. `space` is as large as the grid may grow. A pinch or a Ctrl-scroll on the grid
 * zooms it, and the choice lasts until the board's size changes. The cells of a `still` board are
 * never pressed, so they shrink further to keep it whole.
 */
export function useZoom(
  { width, height }: Size,
  space: RefObject<HTMLElement | null>,
  grid: RefObject<HTMLElement | null>,
  initial: Tools["zoom"],
  still = false,
): Zoom {
  const [room, setRoom] = useState({ across: 0, down: 0, least: CELL.mouse });
  const board = `${width}×${height}`;
  const [asked, setAsked] = useState(initial);
  const fits = Math.floor(Math.min(room.across / width, room.down / height));
  const least = still && fits >= CELL.legible ? CELL.legible : room.least;
  const natural = Math.max(least, Math.min(fits, CELL.largestUnasked));
  const within = (side: number): number =>
    Math.max(Math.min(CELL.least, natural), Math.min(side, CELL.most));
  const cell = asked?.board === board ? Math.round(within(asked.cell)) : natural;

  function zoomBy(factor: number): void {
    setAsked((before) => {
      const from = before?.board === board ? before.cell : natural;
      const to = within(from * factor);
      // On its way past, the zoom stops where the whole board just fits.
      const passes = (Math.round(from) - fits) * (Math.round(to) - fits) < 0;
      return { board, cell: passes ? fits : to };
    });
  }
  const onZoom = useEffectEvent(zoomBy);

  useLayoutEffect(() => {
    const element = space.current;
    if (element === null) return;
    const measure = (): void =>
      setRoom({
        across: element.clientWidth,
        down: element.clientHeight,
        least: matchMedia("(pointer: coarse)").matches ? CELL.finger : CELL.mouse,
      });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [space]);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    let spread = 0;
    function onTouch(event: TouchEvent): void {
      const [a, b] = event.touches;
      const now = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
      if (now > 0 && event.cancelable) event.preventDefault();
      if (now > 0 && spread > 0 && event.type === "touchmove") onZoom(now / spread);
      spread = now;
    }
    function onWheel(event: WheelEvent): void {
      if (!event.ctrlKey) return;
      event.preventDefault();
      onZoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
    }
    grid.current?.addEventListener("touchstart", onTouch, options);
    grid.current?.addEventListener("touchmove", onTouch, options);
    grid.current?.addEventListener("wheel", onWheel, options);
    return () => listening.abort();
  }, [grid]);

  return {
    cell,
    asked,
    wanted: fits < room.least || cell !== natural,
    step: (direction) => zoomBy(STEP ** direction),
  };
}
