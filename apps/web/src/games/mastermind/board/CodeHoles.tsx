import type { Code } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-web";
import { speakCode } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Hole, Peg, places } from "../Peg.tsx";
import styles from "./Board.module.css";

interface CodeHolesProps {
  readonly pegs: number;
  readonly code: Code | null;
  /** Whether a hint speaks of the peg in this place. */
  readonly isLit?: (place: number) => boolean;
}

/** A line of holes, holding a code or nothing. */
export function CodeHoles({ pegs, code, isLit }: CodeHolesProps): ReactNode {
  return (
    <span
      className={styles.holes}
      role="img"
      aria-label={code === null ? t.empty() : speakCode(code)}
      aria-hidden={code === null}
    >
      {places(pegs).map((place) => (
        <span key={place} className={styles.place} data-lit={isLit?.(place)}>
          <Hole>{code !== null && <Peg colour={code[place]} />}</Hole>
        </span>
      ))}
    </span>
  );
}
