import { colourName } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-web";
import type { ReactNode } from "react";
import { useCarry, usePlace } from "../../../frame/dragging.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Hole, Peg, places } from "../Peg.tsx";
import styles from "./Board.module.css";
import type { Carried } from "./dragging.tsx";
import type { BoardProps } from "./props.ts";

/** The row being put together. */
export function DraftHoles(props: BoardProps): ReactNode {
  return (
    <span className={styles.holes}>
      {places(props.viewModel.draft.pegs.length).map((place) => (
        <Socket key={place} place={place} {...props} />
      ))}
    </span>
  );
}

function Socket({ screen, viewModel, place }: BoardProps & { place: number }): ReactNode {
  const { draft, masked, snapshot } = viewModel;
  const colour = draft.pegs[place] ?? null;
  const chosen = draft.cursor === place && !snapshot.sending;
  const target = usePlace(String(place));
  const source = useCarry<Carried>(
    `hole-${place}`,
    colour === null || snapshot.sending ? null : { colour, from: place },
  );
  const content = colour === null ? t.empty() : masked ? t.filled() : colourName(colour);
  return (
    <button
      type="button"
      className={styles.socket}
      aria-label={(draft.held[place] ? t.heldHole : t.hole)({ number: place + 1, content })}
      aria-current={chosen}
      disabled={snapshot.sending}
      onClick={() => (chosen && colour !== null ? screen.remove(place) : screen.pointAt(place))}
      {...target}
      {...source}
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
