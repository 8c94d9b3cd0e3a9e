import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-web";
import type { JobState } from "@pegbox/play";
import {
  commentsOn,
  narrowingMessage,
  type Review,
  type ReviewRow,
  reviewMessage,
  signed,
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
        <Card title={t.cunningSetter()}>
          <Note>{viewModel.tell.value.map(say).join(" ")}</Note>
        </Card>
      )}
      <Card title={t.coach()}>
        <Thinking jobState={review} doing={t.grading()}>
          {(value) => (
            <>
              <p className={styles.summary}>{say(reviewMessage(value))}</p>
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
        {verdict !== "ungraded" && (
          <span className={styles[verdict]}>{t.verdict({ verdict })}</span>
        )}
      </div>
      <div className={styles.figures}>
        <span>{t.narrowing({ narrowing: narrowingMessage(row) })}</span>
        {row.luck !== null && <span>{t.luck({ luck: signed(row.luck) })}</span>}
      </div>
      <Note>{commentsOn(row).map(say).join(" ")}</Note>
    </li>
  );
}
