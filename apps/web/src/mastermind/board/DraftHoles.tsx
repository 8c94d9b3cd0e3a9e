import { useDroppable } from "@dnd-kit/core";
import { colourName } from "@pegbox/core/mastermind";
import type { ReactNode } from "react";
import { Icon } from "../../ui/Icon.tsx";
import { Hole, Peg, places } from "../Peg.tsx";
import styles from "./Board.module.css";
import type { BoardProps } from "./Board.tsx";
import { useCarry } from "./dragging.tsx";

/** The row being put together. */
export function DraftHoles(props: BoardProps): ReactNode {
  return (
    <span className={styles.holes}>
      {places(props.picture.draft.pegs.length).map((place) => (
        <Socket key={place} place={place} {...props} />
      ))}
    </span>
  );
}

function Socket({ screen, picture, place }: BoardProps & { place: number }): ReactNode {
  const { draft, masked } = picture;
  const colour = draft.pegs[place] ?? null;
  const chosen = draft.cursor === place;
  const target = useDroppable({ id: String(place) });
  const source = useCarry(`hole-${place}`, colour === null ? null : { colour, from: place });
  const content = colour === null ? "empty" : masked ? "filled" : colourName(colour);
  return (
    <button
      type="button"
      ref={(node) => {
        target.setNodeRef(node);
        source.setNodeRef(node);
      }}
      className={styles.socket}
      aria-label={`Hole ${place + 1}: ${content}${draft.held[place] ? ", held" : ""}`}
      aria-current={chosen}
      data-over={target.isOver}
      data-lifted={source.isDragging}
      onClick={() => (chosen && colour !== null ? screen.remove(place) : screen.pointAt(place))}
      {...source.listeners}
    >
      <Hole>{colour !== null && <Peg key={colour} colour={masked ? undefined : colour} />}</Hole>
      {draft.held[place] && (
        <span className={styles.pin}>
          <Icon name="lock" />
        </span>
      )}
    </button>
  );
}
