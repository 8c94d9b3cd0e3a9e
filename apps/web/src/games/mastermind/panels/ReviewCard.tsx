import type { JobState } from "@pegbox/play";
import {
  describeNarrowing,
  describeReview,
  type Review,
  type ReviewRow,
  remarksOn,
  signed,
  titleOf,
  type ViewModel,
  verdictOf,
} from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Card, Note } from "../../../ui/Card.tsx";
import { Thinking } from "../../../ui/Thinking.tsx";
import { Pegs } from "../Peg.tsx";
import styles from "./panels.module.css";

export function ReviewCard({
  viewModel,
  review,
}: {
  viewModel: ViewModel;
  review: JobState<Review>;
}): ReactNode {
  return (
    <>
      {viewModel.tell?.state === "done" && (
        <Card title="The cunning setter">
          <Note>{viewModel.tell.value}</Note>
        </Card>
      )}
      <Card title="The coach">
        <Thinking jobState={review} doing="Grading the guesses">
          {(value) => (
            <>
              <p className={styles.summary}>{describeReview(value)}</p>
              <ol className={styles.review}>
                {[...value.rows.entries()].map(([index, row]) => (
                  <Graded key={index} row={row} number={index + 1} />
                ))}
              </ol>
            </>
          )}
        </Thinking>
      </Card>
    </>
  );
}

function Graded({ row, number }: { row: ReviewRow; number: number }): ReactNode {
  const verdict = verdictOf(row);
  return (
    <li>
      <div className={styles.graded}>
        <b>{number}</b>
        <Pegs code={row.guess} />
        {verdict !== "ungraded" && <span className={styles[verdict]}>{titleOf(verdict)}</span>}
      </div>
      <div className={styles.figures}>
        <span>Codes {describeNarrowing(row)}</span>
        {row.luck !== null && <span>Luck {signed(row.luck)}</span>}
      </div>
      <Note>{remarksOn(row).join(" ")}</Note>
    </li>
  );
}
