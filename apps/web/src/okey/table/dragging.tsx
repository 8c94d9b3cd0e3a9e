import {
  DndContext,
  type DragEndEvent,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useDraggable,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import type { Tile as TileCode } from "@pegbox/core/okey";
import type { OkeyScreen, Picture } from "@pegbox/play/okey";
import { type ReactNode, useState } from "react";
import { Tile } from "../Tile.tsx";
import styles from "./Rack.module.css";

export interface TableProps {
  readonly screen: OkeyScreen;
  readonly picture: Picture;
}

/** A slot of the rack, or a place on the felt. */
type Spot = number | "stock" | "offer" | `pile-${number}` | "middle";

interface Carried {
  readonly from: Spot;
  /** Null for the stock's, which is face down. */
  readonly tile: TileCode | null;
}

// A shorter movement is a tap.
const SENSING = { activationConstraint: { distance: 6 } };

// Dragging is only a shortcut for taps and keys, which are what a screen reader is told about.
const silent = (): undefined => undefined;
const UNSPOKEN = {
  announcements: {
    onDragStart: silent,
    onDragOver: silent,
    onDragEnd: silent,
    onDragCancel: silent,
  },
  restoreFocus: false,
};

interface TileDraggingProps extends TableProps {
  /** Told before a drop takes effect. */
  onDrop(): void;
  readonly children: ReactNode;
}

export function TileDragging({ screen, picture, onDrop, children }: TileDraggingProps): ReactNode {
  const [carried, setCarried] = useState<Carried | null>(null);
  const sensors = useSensors(useSensor(PointerSensor, SENSING));

  function drop({ over }: DragEndEvent): void {
    setCarried(null);
    if (carried === null || over === null) return;
    const [from, to] = [carried.from, spotOf(over.id)];
    onDrop();
    if (typeof from !== "number") {
      if (typeof to === "number") void (from === "stock" ? screen.draw(to) : screen.take(to));
    } else if (typeof to === "number") screen.move(from, to);
    else void (to === "middle" ? screen.finish(from) : screen.discard(from));
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={UNSPOKEN}
      autoScroll={false}
      onDragStart={({ active }) => setCarried(active.data.current as Carried)}
      onDragEnd={drop}
      onDragCancel={() => setCarried(null)}
    >
      {children}
      <DragOverlay dropAnimation={null}>
        {carried !== null && picture.rack !== null && (
          <div className={styles.carried}>
            <Tile tile={carried.tile} wild={carried.tile === picture.scene.view.okey} />
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}

function spotOf(id: string | number): Spot {
  return /^\d+$/.test(String(id)) ? Number(id) : (id as Spot);
}

export function useCarry(id: string, carried: Carried | null): ReturnType<typeof useDraggable> {
  return useDraggable({ id, data: carried ?? undefined, disabled: carried === null });
}
