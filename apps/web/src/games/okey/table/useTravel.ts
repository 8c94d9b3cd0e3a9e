import { type RefObject, useLayoutEffect, useRef } from "react";
import { wantsStillness } from "../../../frame/look.ts";
import type { TableModel, TileMove } from "../tileGame.ts";

const FLIGHT = { duration: 380, easing: "cubic-bezier(0.3, 0.1, 0.2, 1)" };
const SLIDE = { ...FLIGHT, duration: 220 };

/**
 * Makes each tile that has moved start from where it was. Elements say what they are in `data-spot`.
 * `latest` is the moves that brought the snapshot, and stays the same list until the next.
 * Returns what to call when a tile is dropped by hand, since that one has travelled already.
 */
export function useTravel(
  root: RefObject<HTMLElement | null>,
  viewModel: TableModel,
  latest: readonly TileMove[],
): () => void {
  const shown = useRef({ ...viewModel, latest });
  const byHand = useRef(false);

  useLayoutEffect(() => {
    const [before, dropped] = [shown.current, byHand.current];
    shown.current = { ...viewModel, latest };
    byHand.current = false;
    if (wantsStillness()) return;
    const find = (spot: string): Element | null =>
      root.current?.querySelector(`[data-spot="${spot}"]`) ?? null;
    const fly = (from: string, to: string, timing = FLIGHT, fade = false): void =>
      travel(find(from), find(to), timing, fade);

    if (before.snapshot.view.hand === viewModel.snapshot.view.hand) {
      for (const [slot, piece] of viewModel.rack?.entries() ?? []) {
        const was = before.rack?.findIndex((old) => old !== null && old.id === piece?.id) ?? -1;
        const carried = dropped && slot === viewModel.cursor;
        if (was >= 0 && was !== slot && !carried) fly(`slot-${was}`, `tile-${slot}`, SLIDE);
      }
    }
    if (latest === before.latest) return;
    for (const move of latest) {
      const own = move.seat === before.snapshot.viewer && before.rack !== null;
      if (own && dropped) continue;
      const rack = own ? `slot-${before.held ?? viewModel.cursor}` : `seat-${move.seat}`;
      if (move.type === "discard") fly(rack, `top-${move.seat}`);
      if (move.type !== "draw" && move.type !== "take") continue;
      const to = own
        ? `tile-${viewModel.rack?.findIndex((piece) => piece?.drawn)}`
        : `hand-${move.seat}`;
      fly(sourceOf(move, viewModel), to, FLIGHT, !own);
    }
  }, [viewModel, latest, root]);

  return () => {
    byHand.current = true;
  };
}

function sourceOf({ type, seat }: TileMove, { places }: TableModel): string {
  return type === "draw" ? "stock" : `pile-${(seat + places.length - 1) % places.length}`;
}

function travel(
  from: Element | null,
  tile: Element | null,
  timing: KeyframeAnimationOptions,
  fade: boolean,
): void {
  if (from === null || tile === null) return;
  const [start, end] = [from.getBoundingClientRect(), tile.getBoundingClientRect()];
  const x = start.x + start.width / 2 - end.x - end.width / 2;
  const y = start.y + start.height / 2 - end.y - end.height / 2;
  // Apart from the flight, which the compositor can then run by itself.
  tile.animate({ zIndex: [5, 5] }, timing);
  tile.animate(
    [
      { opacity: 1, transform: `translate(${x}px, ${y}px)` },
      { opacity: 1, offset: 0.9 },
      { opacity: fade ? 0 : 1, transform: "none" },
    ],
    timing,
  );
}
