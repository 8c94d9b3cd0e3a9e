import type { Board, Row } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-puzzle-web";
import { speakCode } from "@pegbox/play/games/mastermind";
import { isLit, type WordedStep } from "@pegbox/play/games/mastermind/puzzles";
import type { CSSProperties, ReactNode } from "react";
import wood from "../board/Board.module.css";
import rowStyles from "../board/Rows.module.css";
import { Hole, KeyPegs, Peg, places } from "../Peg.tsx";
import styles from "./LitBoard.module.css";

interface LitBoardProps {
  readonly board: Board;
  readonly rows: readonly Row[];
  /** Its rows and pegs are lit, and the other pegs dimmed. */
  readonly step: Pick<WordedStep, "rows" | "lit"> | null;
  /** What lies below the rows. */
  readonly children?: ReactNode;
}

export function LitBoard({ board, rows, step, children }: LitBoardProps): ReactNode {
  const measures = {
    "--pegs": board.pegs,
    "--colours": board.colours,
    "--turns": rows.length,
    "--key-columns": Math.ceil(board.pegs / 2),
  } as CSSProperties;
  return (
    <section className={wood.board} style={measures} aria-label={t.board()}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long board scrolls, by keyboard too */}
      <ol className={rowStyles.rows} tabIndex={0}>
        {rows.map(({ guess, feedback }, row) => (
          <li key={row} className={rowStyles.row} aria-current={step?.rows.includes(row) ?? false}>
            <div className={wood.line}>
              <span className={rowStyles.number}>{row + 1}</span>
              <span className={wood.holes} role="img" aria-label={speakCode(guess)}>
                {places(board.pegs).map((place) => (
                  <span
                    key={place}
                    className={styles.peg}
                    data-lit={step && isLit(step, row, place)}
                  >
                    <Hole>
                      <Peg colour={guess[place]} />
                    </Hole>
                  </span>
                ))}
              </span>
              <KeyPegs holes={board.pegs} feedback={feedback} />
            </div>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}
