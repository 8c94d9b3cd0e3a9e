import type { Code, Colour, Feedback } from "@pegbox/core/mastermind";
import { speakCode, speakFeedback } from "@pegbox/play/games/mastermind";
import type { CSSProperties, ReactNode } from "react";
import styles from "./Peg.module.css";

/** Sized by `--peg`. With no colour it is a peg under a cover. Its container does the speaking. */
export function Peg({ colour }: { colour?: Colour }): ReactNode {
  return <span className={styles.peg} data-colour={colour ?? "?"} aria-hidden="true" />;
}

export function Hole({ children }: { children?: ReactNode }): ReactNode {
  return <span className={styles.hole}>{children}</span>;
}

/** A code within a line of text. */
export function Pegs({ code }: { code: Code }): ReactNode {
  return (
    <span className={styles.pegs} role="img" aria-label={speakCode(code)}>
      {places(code.length).map((place) => (
        <Peg key={place} colour={code[place]} />
      ))}
    </span>
  );
}

interface KeyPegsProps {
  readonly holes: number;
  /** Without it the holes are empty. */
  readonly feedback?: Feedback | undefined;
}

export function KeyPegs({ holes, feedback }: KeyPegsProps): ReactNode {
  const { black, white } = feedback ?? { black: 0, white: 0 };
  return (
    <span
      className={styles.keys}
      style={{ "--columns": Math.ceil(holes / 2) } as CSSProperties}
      role="img"
      aria-label={speakFeedback({ black, white })}
      aria-hidden={feedback === undefined}
    >
      {places(holes).map((place) => (
        <span key={place} className={styles.keyHole}>
          {place < black + white && (
            <KeyPeg kind={place < black ? "black" : "white"} order={place} />
          )}
        </span>
      ))}
    </span>
  );
}

export function KeyPeg({
  kind,
  order = 0,
}: {
  kind: "black" | "white";
  order?: number;
}): ReactNode {
  return <span className={styles[kind]} style={{ "--order": order } as CSSProperties} />;
}

export function places(count: number): number[] {
  return [...Array(count).keys()];
}
