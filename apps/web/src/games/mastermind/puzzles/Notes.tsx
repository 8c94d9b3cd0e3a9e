import { type Colour, colourName } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-puzzle-web";
import type { PuzzleViewModel } from "@pegbox/play/games/mastermind/puzzles";
import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../../../ui/Icon.tsx";
import { Peg } from "../Peg.tsx";
import styles from "./Notes.module.css";

interface NotesProps {
  readonly notes: PuzzleViewModel["notes"];
  /** Without it the notes are only read. */
  cross?(place: number, colour: Colour): void;
}

/** A line for each place, with the colours that are left there. */
export function Notes({ notes, cross }: NotesProps): ReactNode {
  return (
    <ol className={styles.notes} style={{ "--colours": notes[0]?.length } as CSSProperties}>
      {notes.map((cells, place) => (
        <li key={place}>
          <span aria-hidden="true">{place + 1}</span>
          {cells.map(({ colour, note }) => (
            <button
              key={colour}
              type="button"
              data-note={note}
              aria-label={t.note({ place: place + 1, colour: colourName(colour) })}
              aria-pressed={note !== "open"}
              disabled={cross === undefined || note === "out" || note === "struck"}
              onClick={() => cross?.(place, colour)}
            >
              <Peg colour={colour} />
              {(note === "crossed" || note === "struck") && <Icon name="cross" />}
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}
