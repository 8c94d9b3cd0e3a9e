import type { Code } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-web";
import { speakCode } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Hole, Peg, places } from "../Peg.tsx";
import styles from "./Board.module.css";

/** A line of holes, holding a code or nothing. */
export function CodeHoles({ pegs, code }: { pegs: number; code: Code | null }): ReactNode {
  return (
    <span
      className={styles.holes}
      role="img"
      aria-label={code === null ? t.empty() : speakCode(code)}
      aria-hidden={code === null}
    >
      {places(pegs).map((place) => (
        <Hole key={place}>{code !== null && <Peg colour={code[place]} />}</Hole>
      ))}
    </span>
  );
}
