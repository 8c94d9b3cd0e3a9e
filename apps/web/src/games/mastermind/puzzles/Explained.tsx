import { t } from "@pegbox/messages/mastermind-explain-web";
import type { Explanation } from "@pegbox/play/games/mastermind/explain";
import { describeBoard, notesAfter } from "@pegbox/play/games/mastermind/puzzles";
import { type ReactNode, useState } from "react";
import { Note } from "../../../ui/Card.tsx";
import styles from "./Explain.module.css";
import { LitBoard } from "./LitBoard.tsx";
import { Notes } from "./Notes.tsx";

/** The rows on a board, and the steps that light its pegs. */
export function Explained({ explanation }: { explanation: Explanation }): ReactNode {
  const { board, symbols, rows, steps, conclusion } = explanation;
  const [chosen, setChosen] = useState(0);
  const blank = Array<string>(board.pegs).fill("");
  return (
    <div className={styles.explained}>
      <div className={styles.conclusion} role="status">
        <p>{conclusion}</p>
        <Note>{describeBoard(board, symbols)}</Note>
      </div>
      <div className={styles.board}>
        <LitBoard board={board} rows={rows} step={steps[chosen] ?? null} />
      </div>
      <div className={styles.reasons}>
        {steps.length > 0 && <Note>{t.chooseStep()}</Note>}
        <ol className={styles.steps} aria-label={t.steps()}>
          {steps.map(({ text }, index) => (
            <li key={text}>
              <button
                type="button"
                aria-current={index === chosen}
                onClick={() => setChosen(index)}
              >
                {text}
              </button>
            </li>
          ))}
        </ol>
        <Notes notes={notesAfter(steps.slice(0, chosen + 1), symbols, blank)} />
      </div>
    </div>
  );
}
