import type { Tile as TileCode } from "@pegbox/core/okey";
import type { ReactNode } from "react";
import { Dragging } from "../../../frame/dragging.tsx";
import { Tile } from "../Tile.tsx";
import type { TableProps } from "../tileGame.ts";
import styles from "./Rack.module.css";

/** A tile in the hand, from a slot of the rack or from the felt. */
export interface Carried {
  readonly from: number | "stock" | "offer";
  /** Null for the stock's, which is face down. */
  readonly tile: TileCode | null;
}

interface TileDraggingProps extends TableProps {
  /** Told before a drop takes effect. */
  onDrop(): void;
  /** The tile in this slot was dropped on one of the game's own places. */
  onFelt(slot: number, place: string): unknown;
  readonly children: ReactNode;
}

export function TileDragging({
  screen,
  viewModel,
  onDrop,
  onFelt,
  children,
}: TileDraggingProps): ReactNode {
  /** The places are "pile", the number of each slot, and the game's own. */
  function drop({ from }: Carried, place: string | null): void {
    if (place === null) return;
    const slot = /^\d+$/.test(place) ? Number(place) : null;
    onDrop();
    if (typeof from !== "number") {
      if (slot !== null) void (from === "stock" ? screen.draw(slot) : screen.take(slot));
    } else if (slot !== null) screen.move(from, slot);
    else void (place === "pile" ? screen.discard(from) : onFelt(from, place));
  }

  return (
    <Dragging
      onDrop={drop}
      draw={({ tile }) =>
        viewModel.rack !== null && (
          <div className={styles.carried}>
            <Tile tile={tile} wild={tile === viewModel.snapshot.view.okey} />
          </div>
        )
      }
    >
      {children}
    </Dragging>
  );
}
