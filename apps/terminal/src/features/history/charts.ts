import type {
  BarChart,
  Chart,
  Section,
  TableChart,
  TrendChart,
} from "@pegbox/play/features/statistics";
import { tabulate } from "../../frame/output.ts";
import { padEnd, spaces, wrap } from "../../frame/screen/text.ts";
import { brush, tone } from "../../frame/screen/theme.ts";

const TREND_HEIGHT = 5;
const WIDEST_COLUMN = 4;
const INDENT = "  ";
const EIGHTHS = " ▁▂▃▄▅▆▇█";

/** The series differ in shape as well as in colour. */
const SERIES = [
  { whole: "■", paint: (text: string) => tone.accent(text) },
  { whole: "□", paint: (text: string) => brush([37, "cyan"])(text) },
] as const;

/** A game's statistics as painted lines. Without `drawn` there are figures alone, for screen readers. */
export function sectionLines(
  { figures, charts, notes }: Section,
  width: number,
  drawn = true,
): string[] {
  const blocks = [
    figureLines(figures, drawn),
    ...charts.map((chart) => [
      tone.strong(chart.title),
      ...bodyOf(chart, width - INDENT.length, drawn).map((line) => INDENT + line),
      ...wrap(chart.caption, width - INDENT.length).map((line) => INDENT + tone.quiet(line)),
    ]),
    notes.flatMap((note) => wrap(note, width)),
  ];
  return blocks.flatMap((block) => (block.length > 0 ? ["", ...block] : [])).slice(1);
}

function figureLines(figures: Section["figures"], drawn: boolean): string[] {
  const parts = figures.map(({ label, value }) => `${tone.quiet(label)} ${tone.strong(value)}`);
  return parts.length === 0 ? [] : [parts.join(drawn ? "   " : ", ")];
}

function bodyOf(chart: Chart, width: number, drawn: boolean): string[] {
  if (chart.kind === "table") return tableLines(chart);
  if (chart.kind === "trend") {
    return drawn
      ? trendLines(chart, width)
      : wrap(chart.points.map(({ text }) => text).join(", "), width);
  }
  if (drawn) return barLines(chart, width);
  const rows = chart.rows.map(({ label, measures }) => [
    label,
    ...measures.map(({ text }) => text),
  ]);
  return tableLines({ head: ["", ...chart.series], rows });
}

function tableLines({ head, rows }: Pick<TableChart, "head" | "rows">): string[] {
  const [first = "", ...rest] = tabulate([head, ...rows], "l".padEnd(head.length, "r"));
  return [tone.quiet(first), ...rest];
}

/** The series stand side by side, so that their shapes can be compared. */
function barLines({ series, rows }: BarChart, width: number): string[] {
  const labelWidth = Math.max(...rows.map(({ label }) => label.length)) + 1;
  const textWidth = Math.max(
    ...rows.flatMap(({ measures }) => measures.map(({ text }) => text.length)),
  );
  const share = Math.floor((width - labelWidth) / series.length);
  const room = share - textWidth - 4;
  const line = (label: string, cells: readonly string[]): string =>
    label.padEnd(labelWidth) + cells.map((cell) => padEnd(cell, share)).join("");
  const lines = rows.map(({ label, measures }) =>
    line(
      label,
      measures.map(({ size, text }, at) => {
        const { whole, paint } = SERIES[at] ?? SERIES[0];
        if (size === 0) return tone.quiet(`│ ${text}`);
        return `${tone.quiet("│")}${paint(whole.repeat(Math.max(1, Math.round(size * room))))} ${text}`;
      }),
    ),
  );
  const heads = series.map((name, at) => ` ${(SERIES[at] ?? SERIES[0]).paint(name)}`);
  return series.length > 1 ? [line("", heads), ...lines] : lines;
}

function trendLines({ points, axis: [low, high] }: TrendChart, width: number): string[] {
  const gutter = Math.max(low.length, high.length) + 1;
  const step = Math.max(
    1,
    Math.min(Math.floor((width - gutter - 1) / points.length), WIDEST_COLUMN),
  );
  const lines = Array.from({ length: TREND_HEIGHT }, (_, row) => {
    const floor = 8 * (TREND_HEIGHT - 1 - row);
    const columns = points.map(({ size }) => {
      // A perfect game still shows.
      const eighths = Math.max(1, Math.round(size * 8 * TREND_HEIGHT)) - floor;
      const block = EIGHTHS.charAt(Math.max(0, Math.min(eighths, 8)));
      return block.repeat(Math.max(1, step - 1)).padEnd(step);
    });
    const label = row === 0 ? high : row === TREND_HEIGHT - 1 ? low : "";
    return tone.quiet(`${label.padEnd(gutter)}│`) + tone.accent(columns.join(""));
  });
  const [first = "", last = ""] = [points[0]?.label, points.at(-1)?.label];
  const gap = Math.max(2, step * points.length - 1 - first.length - last.length);
  const dates = first === last ? first : first + spaces(gap) + last;
  return [...lines, spaces(gutter + 1) + tone.quiet(dates)];
}
