import type { Tile as TileCode } from "@pegbox/core/okey";
import type { OkeyScreen, ViewModel } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { Dragging } from "../../../frame/dragging.tsx";
import { Tile } from "../Tile.tsx";
import styles from "./Rack.module.css";

export interface TableProps {
  readonly screen: OkeyScreen;
  readonly viewModel: ViewModel;
}

/** A tile in the hand, from a slot of the rack or from the felt. */
export interface Carried {
  readonly from: number | "stock" | "offer";
  /** Null for the stock's, which is face down. */
  readonly tile: TileCode | null;
}

interface TileDraggingProps extends TableProps {
  /** Told before a drop takes effect. */
  onDrop(): void;
  readonly children: ReactNode;
}

export function TileDragging({
  screen,
  viewModel,
  onDrop,
  children,
}: TileDraggingProps): ReactNode {
  /** The places are "pile", "middle" and the number of each slot. */
  function drop({ from }: Carried, place: string | null): void {
    if (place === null) return;
    const slot = place === "pile" || place === "middle" ? null : Number(place);
    onDrop();
    if (typeof from !== "number") {
      if (slot !== null) void (from === "stock" ? screen.draw(slot) : screen.take(slot));
    } else if (slot !== null) screen.move(from, slot);
    else void (place === "middle" ? screen.finish(from) : screen.discard(from));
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
