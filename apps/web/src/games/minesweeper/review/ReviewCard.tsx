import { t } from "@pegbox/messages/minesweeper-review";
import {
  type ReviewScreen,
  type ReviewViewModel,
  reviewFigures,
} from "@pegbox/play/games/minesweeper/review";
import { type ReactNode, useEffect, useRef } from "react";
import styles from "./Review.module.css";

interface ReviewCardProps {
  readonly screen: ReviewScreen;
  readonly viewModel: ReviewViewModel;
}

/** The game's figures, and its guesses and pauses, each of which leads to its position. */
export function ReviewCard({ screen, viewModel }: ReviewCardProps): ReactNode {
  const { review, findings, ahead } = viewModel;
  const list = useRef<HTMLOListElement>(null);
  const current = ahead.at(-1);

  // Only the list scrolls: the page stays with the board.
  useEffect(() => {
    const row = current && list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!row || list.current === null) return;
    const { scrollTop, clientHeight } = list.current;
    const lowest = row.offsetTop + row.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(Math.max(scrollTop, lowest), row.offsetTop);
  }, [current]);

  function show(step: number): void {
    screen.goTo(step);
    // On a narrow screen the board is above the list, and out of sight.
    window.scrollTo({ top: 0 });
  }

  return (
    <section className={styles.card} aria-label={t.title()}>
      <h2>{t.title()}</h2>
      {review?.state === "thinking" && <p>{t.grading()}</p>}
      {review?.state === "failed" && <p role="alert">{t.failed({ reason: review.reason })}</p>}
      {review?.state === "done" && (
        <>
          <dl>
            {reviewFigures(screen.subject.replay, review.value).map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {review.value.guesses === 0 && <p>{t.noGuesses()}</p>}
          {findings.length > 0 && <h3>{t.findings()}</h3>}
          <ol ref={list}>
            {findings.map((finding) => (
              <li key={`${finding.step} ${finding.kind}`}>
                <button
                  type="button"
                  aria-current={ahead.includes(finding)}
                  onClick={() => show(finding.step)}
                >
                  <span className={styles.sign} data-kind={finding.kind} aria-hidden="true" />
                  <span>{finding.name}</span> <b>{finding.figure}</b> <small>{finding.when}</small>
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
