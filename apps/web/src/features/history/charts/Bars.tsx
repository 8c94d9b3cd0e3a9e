import type { BarChart } from "@pegbox/play/features/statistics";
import type { CSSProperties, ReactNode } from "react";
import styles from "./charts.module.css";

/** Every bar has its figure written by it, and the second series is striped as well as brass. */
export function Bars({ series, rows }: BarChart): ReactNode {
  const longest = Math.max(
    ...rows.flatMap(({ measures }) => measures.map(({ text }) => text.length)),
  );
  return (
    <div className={styles.bars} style={{ "--text-room": `${longest + 1}ch` } as CSSProperties}>
      {series.length > 1 && (
        <ul className={styles.legend} aria-hidden="true">
          {series.map((name, at) => (
            <li key={name}>
              <span className={styles.bar} data-series={at} />
              {name}
            </li>
          ))}
        </ul>
      )}
      <dl data-paired={series.length > 1}>
        {rows.map(({ label, measures }) => (
          <div key={label}>
            <dt>{label}</dt>
            {measures.map(({ size, text }, at) => (
              <dd key={series[at]} style={{ "--size": size } as CSSProperties}>
                <span className={styles.bar} data-series={at} />
                <span className="visually-hidden">{series[at]}: </span>
                {text}
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </div>
  );
}
