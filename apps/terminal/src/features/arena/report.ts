import { printable, thousands } from "@pegbox/core";
import { decimal, percent } from "@pegbox/messages";
import { t } from "@pegbox/messages/arena";
import type { Measure } from "../../frame/arena/arenaGame.ts";
import { tabulate } from "../../frame/output.ts";
import type { Standing } from "./standings.ts";

const LONGEST_NAME = 28;
const CHART_CELLS = 44;
const FORFEITS_LISTED = 3;
const SMALLEST_P = 0.001;

type Format = (score: number) => string;

/** The table, the chart if it is wanted, the verdicts and the forfeits. */
export function reportLines(
  standings: readonly Standing[],
  measure: Measure,
  charted: boolean,
): string[] {
  const format: Format = (score) =>
    measure.type === "cost" ? decimal(score, 4) : percent(score, 1);
  const parts = [
    table(standings, measure, format),
    charted ? chart(standings, format) : [],
    verdicts(standings),
    standings.flatMap(forfeitLines),
  ];
  return parts.flatMap((lines) => (lines.length === 0 ? [] : [...lines, ""]));
}

/** The place tells entrants of one name apart, and a long command keeps its more telling end. */
function label({ bot }: Standing, place: number): string {
  const letters = [...printable(bot)];
  const name = letters.length > LONGEST_NAME ? ["…", ...letters.slice(1 - LONGEST_NAME)] : letters;
  return `${place + 1}. ${name.join("")}`;
}

function table(standings: readonly Standing[], { heading }: Measure, format: Format): string[] {
  const rows = standings.map((standing, place) => [
    label(standing, place),
    format(standing.score),
    t.interval({ low: format(standing.interval[0]), high: format(standing.interval[1]) }),
    thousands(standing.forfeits),
  ]);
  return tabulate([[t.entrant(), heading, t.intervalHeading(), t.forfeits()], ...rows], "lrrr");
}

/** Each score as a dot within its interval, all on one scale. */
function chart(standings: readonly Standing[], format: Format): string[] {
  const ends = standings.flatMap(({ interval }) => interval);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const cellOf = (score: number): number =>
    Math.round(((score - least) / (most - least || 1)) * (CHART_CELLS - 1));
  const rows = standings.map((standing, place) => {
    const [from, to] = [cellOf(standing.interval[0]), cellOf(standing.interval[1])];
    const cells = Array<string>(CHART_CELLS).fill(" ").fill("─", from, to);
    cells[from] = "├";
    cells[to] = "┤";
    cells[cellOf(standing.score)] = "●";
    return [label(standing, place), cells.join("")];
  });
  const axis = format(least) + format(most).padStart(CHART_CELLS - format(least).length);
  return tabulate([...rows, ["", axis]], "ll");
}

function verdicts(standings: readonly Standing[]): string[] {
  return standings.flatMap((standing, place) => {
    const { lead } = standing;
    const below = standings[place + 1];
    if (lead === null || below === undefined) return [];
    const p = lead.p < SMALLEST_P ? `p < ${decimal(SMALLEST_P, 3)}` : `p = ${decimal(lead.p, 3)}`;
    const names = { upper: label(standing, place), lower: label(below, place + 1) };
    return [t.verdict({ ...names, real: lead.real, p })];
  });
}

function forfeitLines(standing: Standing, place: number): string[] {
  const { forfeits, forfeited } = standing;
  if (forfeits === 0) return [];
  const more = forfeits - FORFEITS_LISTED;
  const lines = [
    ...forfeited.slice(0, FORFEITS_LISTED).map(({ game, reason }) => t.forfeit({ game, reason })),
    ...(more > 0 ? [t.moreForfeits({ more })] : []),
  ];
  return [
    t.forfeitsOf({ name: label(standing, place), forfeits }),
    ...lines.map((line) => `  ${printable(line)}`),
  ];
}
