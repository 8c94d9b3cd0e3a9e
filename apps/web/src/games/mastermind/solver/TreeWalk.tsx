import { plural } from "@pegbox/core";
import { type Board, formatFeedback } from "@pegbox/core/mastermind";
import type { StrategyNode } from "@pegbox/core/mastermind/solver";
import { firstStop, nextStops, type Stop } from "@pegbox/play/games/mastermind";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Note } from "../../../ui/Card.tsx";
import { KeyPegs, Pegs } from "../Peg.tsx";
import styles from "./solver.module.css";

/** Play the setter against a strategy: pick an answer, and see what it guesses next. */
export function TreeWalk({ board, tree }: { board: Board; tree: StrategyNode }): ReactNode {
  const first = useMemo(() => firstStop(board, tree), [board, tree]);
  const [path, setPath] = useState<readonly Stop[]>([]);
  const here = path.at(-1) ?? first;
  const onward = useMemo(() => nextStops(here), [here]);
  const { guess } = here.node;

  return (
    <>
      <ol className={styles.path} aria-label="Guesses so far" aria-live="polite">
        {here.rows.map((row) => (
          <li key={row.guess}>
            <Pegs code={row.guess} />
            <KeyPegs holes={board.pegs} feedback={row.feedback} />
          </li>
        ))}
        <li>
          <Pegs code={guess} />
          {plural(here.codes.length, "code")} left
        </li>
      </ol>
      <Note>
        {onward.length === 0
          ? "That is the code."
          : `${here.codes.includes(guess) ? "This guess may be the code. If not, choose" : "This guess is a probe: it cannot be the code. Choose"} its answer.`}
      </Note>
      <ul className={styles.replies} aria-label="Answers">
        {onward.map((stop) => {
          const feedback = stop.rows.at(-1)?.feedback ?? { black: 0, white: 0 };
          return (
            <li key={formatFeedback(feedback)}>
              <Button onClick={() => setPath([...path, stop])}>
                <KeyPegs holes={board.pegs} feedback={feedback} />
                {plural(stop.codes.length, "code")}
              </Button>
            </li>
          );
        })}
      </ul>
      <div>
        <Button disabled={path.length === 0} onClick={() => setPath(path.slice(0, -1))}>
          Back a guess
        </Button>
      </div>
    </>
  );
}
