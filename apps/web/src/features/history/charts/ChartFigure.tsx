import type { Chart, TableChart } from "@pegbox/play/features/statistics";
import type { ReactNode } from "react";
import { Note } from "../../../ui/Card.tsx";
import { Bars } from "./Bars.tsx";
import styles from "./charts.module.css";
import { Trend } from "./Trend.tsx";

export function ChartFigure({ chart }: { chart: Chart }): ReactNode {
  return (
    <figure className={styles.chart}>
      <figcaption>
        <h3>{chart.title}</h3>
        <Note>{chart.caption}</Note>
      </figcaption>
      {chart.kind === "bars" && <Bars {...chart} />}
      {chart.kind === "trend" && <Trend {...chart} />}
      {chart.kind === "table" && <Table {...chart} />}
    </figure>
  );
}

function Table({ title, head, rows }: TableChart): ReactNode {
  return (
    <table className={styles.table} aria-label={title}>
      <thead>
        <tr>
          {head.map((name) =>
            name ? (
              <th key={name} scope="col">
                {name}
              </th>
            ) : (
              <td key="corner" />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={head[column + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
