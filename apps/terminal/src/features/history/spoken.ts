import { t } from "@pegbox/messages/terminal-history";
import type { Chart, Section } from "@pegbox/play/features/statistics";
import { speakRow } from "../../frame/output.ts";

/** What stands in a table's empty cell. */
const NOTHING = "–";

/** A game's statistics in sentences. Each figure comes with its name, as no column is seen. */
export function speakSection({ title, figures, charts, notes }: Section): string[] {
  return [
    t.spokenTitle({ title }),
    ...(figures.length > 0 ? [speakRow(figures.map(t.spokenFigure))] : []),
    ...charts.flatMap((chart) => [t.spokenTitle(chart), chart.caption, ...speakChart(chart)]),
    ...notes,
  ];
}

function speakChart(chart: Chart): string[] {
  // The caption says where a trend is going.
  if (chart.kind === "trend") return [];
  const [names, rows] =
    chart.kind === "table"
      ? [chart.head.slice(1), chart.rows]
      : [
          chart.series,
          chart.rows.map(({ label, measures }) => [label, ...measures.map(({ text }) => text)]),
        ];
  return rows.map(([label = "", ...values]) => {
    const cells = values.flatMap((value, at) => (value === NOTHING ? [] : `${names[at]} ${value}`));
    return t.spokenChartRow({ label, cells });
  });
}
