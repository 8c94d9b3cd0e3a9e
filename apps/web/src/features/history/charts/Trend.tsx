import type { TrendChart } from "@pegbox/play/features/statistics";
import type { ReactNode } from "react";
import styles from "./charts.module.css";

/** The line stretches to any width, so the dots and words are laid over it, unstretched. */
export function Trend({ title, points, axis }: TrendChart): ReactNode {
  const spots = points.map((point, at) => ({
    ...point,
    x: (100 * at) / Math.max(1, points.length - 1),
    y: 100 * (1 - point.size),
  }));
  const line = spots.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <div className={styles.trend}>
      <p className={styles.upright} aria-hidden="true">
        <span>{axis[1]}</span>
        <span>{axis[0]}</span>
      </p>
      <div className={styles.plot}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 0h100M0 50h100M0 100h100" />
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        <ol aria-label={title}>
          {spots.map(({ label, text, x, y }) => (
            <li key={x} style={{ left: `${x}%`, top: `${y}%` }} title={`${label}: ${text}`}>
              <span className="visually-hidden">
                {label}: {text}
              </span>
            </li>
          ))}
        </ol>
      </div>
      <p className={styles.level} aria-hidden="true">
        <span>{points[0]?.label}</span>
        <span>{points.at(-1)?.label}</span>
      </p>
    </div>
  );
}
