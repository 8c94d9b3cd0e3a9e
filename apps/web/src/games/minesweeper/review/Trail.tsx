import type { ReviewScreen } from "@pegbox/play/games/minesweeper/review";
import { useObserved } from "@pegbox/play/react";
import type { ReactNode } from "react";
import styles from "./Review.module.css";

/** An arrow whose tip is at the origin, in cells. */
const POINTER = "M0 0v.7l.18-.16.13.28.13-.06-.13-.27h.23z";

/** The player's cursor, and the way that it has just come. */
export function Trail({ screen }: { screen: ReviewScreen }): ReactNode {
  const points = screen.schedule.trailAt(useObserved(screen.time));
  const { width, height } = screen.subject.replay.rules;
  const cursor = points.at(-1);
  if (cursor === undefined) return null;
  const way = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <svg className={styles.trail} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <polyline points={way} />
      <polyline points={way} />
      <path d={POINTER} transform={`translate(${cursor.x} ${cursor.y})`} />
    </svg>
  );
}
