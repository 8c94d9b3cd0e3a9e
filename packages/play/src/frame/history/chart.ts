import { thousands } from "@pegbox/core";
import { percent } from "@pegbox/messages";
import type { Family } from "../../catalogue/index.ts";

export interface Figure {
  readonly label: string;
  readonly value: string;
}

export interface Measure {
  /** From 0 to 1, where 1 is the chart's full width or height. */
  readonly size: number;
  /** What to print by it, such as "42%". */
  readonly text: string;
}

interface Titled {
  readonly title: string;
  /** What the chart comes to, in a sentence or two. It serves as its text for screen readers. */
  readonly caption: string;
}

export interface BarChart extends Titled {
  readonly kind: "bars";
  /** The names of the one or two series, such as ["You", "Perfect play"]. */
  readonly series: readonly string[];
  /** Each row has a measure for each series. */
  readonly rows: readonly { readonly label: string; readonly measures: readonly Measure[] }[];
}

export interface TrendChart extends Titled {
  readonly kind: "trend";
  /** Oldest first. A label is a date. */
  readonly points: readonly (Measure & { readonly label: string })[];
  /** The labels of the sizes 0 and 1. */
  readonly axis: readonly [string, string];
}

export interface TableChart extends Titled {
  readonly kind: "table";
  readonly head: readonly string[];
  /** The first cell of a row names it, and the rest are figures. */
  readonly rows: readonly (readonly string[])[];
}

export type Chart = BarChart | TrendChart | TableChart;

/** One game's statistics, ready to draw. */
export interface SectionBody {
  /** Headline figures. There are none until a game has been played. */
  readonly figures: readonly Figure[];
  readonly charts: readonly Chart[];
  /** Sentences on what was counted apart, or that there is nothing yet. */
  readonly notes: readonly string[];
}

export interface Section extends SectionBody {
  readonly game: Family;
  readonly title: string;
}

/** "42%", where only none is 0% and only all is 100%. */
export function share(part: number, whole: number): string {
  if (whole === 0) return "–";
  const rounded = Math.round((100 * part) / whole);
  if (rounded === 0 && part > 0) return `<${percent(0.01)}`;
  return rounded === 100 && part < whole ? `>${percent(0.99)}` : percent(rounded / 100);
}

/** A bar for each part of a whole, with its count and its share. */
export function shareChart(
  { title, caption, series }: Titled & { readonly series: string },
  whole: number,
  parts: readonly (readonly [label: string, part: number])[],
): BarChart {
  const rows = parts.map(([label, part]) => ({
    label,
    measures: [{ size: part / whole, text: `${thousands(part)} (${share(part, whole)})` }],
  }));
  return { kind: "bars", title, caption, series: [series], rows };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The items under each key, with keys in the order in which they first came. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
