import { type Board, formatFeedback } from "@pegbox/core/mastermind";
import type { StrategyNode } from "@pegbox/core/mastermind/solver";
import { t } from "@pegbox/messages/mastermind-web-solver";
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
      <ol className={styles.path} aria-label={t.guessesSoFar()} aria-live="polite">
        {here.rows.map((row) => (
          <li key={row.guess}>
            <Pegs code={row.guess} />
            <KeyPegs holes={board.pegs} feedback={row.feedback} />
          </li>
        ))}
        <li>
          <Pegs code={guess} />
          {t.codesLeft({ codes: here.codes.length })}
        </li>
      </ol>
      <Note>
        {onward.length === 0 ? t.found() : here.codes.includes(guess) ? t.mayBeCode() : t.probe()}
      </Note>
      <ul className={styles.replies} aria-label={t.answers()}>
        {onward.map((stop) => {
          const feedback = stop.rows.at(-1)?.feedback ?? { black: 0, white: 0 };
          return (
            <li key={formatFeedback(feedback)}>
              <Button onClick={() => setPath([...path, stop])}>
                <KeyPegs holes={board.pegs} feedback={feedback} />
                {t.codes({ codes: stop.codes.length })}
              </Button>
            </li>
          );
        })}
      </ul>
      <div>
        <Button disabled={path.length === 0} onClick={() => setPath(path.slice(0, -1))}>
          {t.back()}
        </Button>
      </div>
    </>
  );
}
