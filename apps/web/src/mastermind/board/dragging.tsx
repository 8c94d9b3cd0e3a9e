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
import type { Colour } from "@pegbox/core/mastermind";
import { type ReactNode, useState } from "react";
import { Peg } from "../Peg.tsx";
import styles from "./Board.module.css";
import type { BoardProps } from "./Board.tsx";

/** A peg in the hand, from the tray or from a place in the row. */
interface Carried {
  readonly colour: Colour;
  readonly from?: number;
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
};

export function PegDragging({
  screen,
  picture,
  children,
}: BoardProps & { children: ReactNode }): ReactNode {
  const [carried, setCarried] = useState<Carried | null>(null);
  const sensors = useSensors(useSensor(PointerSensor, SENSING));

  function drop({ over }: DragEndEvent): void {
    setCarried(null);
    if (carried === null) return;
    if (carried.from === undefined) {
      if (over !== null) screen.choose(carried.colour, Number(over.id));
    } else if (over === null) screen.remove(carried.from);
    else screen.swap(carried.from, Number(over.id));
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
        {carried !== null && (
          <div className={styles.carried}>
            <Peg colour={picture.masked ? undefined : carried.colour} />
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}

export function useCarry(id: string, carried: Carried | null): ReturnType<typeof useDraggable> {
  return useDraggable({ id, data: carried ?? undefined, disabled: carried === null });
}
