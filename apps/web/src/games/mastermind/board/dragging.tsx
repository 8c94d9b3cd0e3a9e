import type { Colour } from "@pegbox/core/mastermind";
import type { ReactNode } from "react";
import { Dragging } from "../../../frame/dragging.tsx";
import { Peg } from "../Peg.tsx";
import styles from "./Board.module.css";
import type { BoardProps } from "./props.ts";

/** A peg in the hand, from the tray or from a place in the row. */
export interface Carried {
  readonly colour: Colour;
  readonly from?: number;
}

export function PegDragging(props: BoardProps & { children: ReactNode }): ReactNode {
  const { screen, viewModel, children } = props;

  function drop({ colour, from }: Carried, place: string | null): void {
    if (from === undefined) {
      if (place !== null) screen.choose(colour, Number(place));
    } else if (place === null) screen.remove(from);
    else screen.swap(from, Number(place));
  }

  return (
    <Dragging
      onDrop={drop}
      draw={({ colour }) => (
        <div className={styles.carried}>
          <Peg colour={viewModel.masked ? undefined : colour} />
        </div>
      )}
    >
      {children}
    </Dragging>
  );
}
