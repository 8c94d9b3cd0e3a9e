import { t } from "@pegbox/messages/okey-screen";
import { describeChanges, type LogEntry, writtenTiles } from "@pegbox/play/games/okey";
import type { Prose } from "../../../frame/screen/Reader.tsx";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import type { Area, Canvas, Style } from "./canvas.ts";
import { BRASS, drawOutline, FAINT, ON_TABLE, paintTiles, writeTiles } from "./tiles.ts";

const BOARD = [235] as const;
const MARKS = { deal: "■", move: "·", score: "◆" } as const;
const STYLES: Readonly<Record<LogEntry["kind"], Style>> = {
  deal: { ...FAINT, bold: true },
  move: ON_TABLE,
  score: BRASS,
};

/** As much of the log's end as fits. */
export function drawLog(canvas: Canvas, area: Area, log: readonly LogEntry[]): void {
  const rows = area.height - 2;
  canvas.fill(area, { paper: BOARD });
  drawOutline(canvas, area, "╭─╮│╰╯", { ink: [242] });
  canvas.write(area.x + 2, area.y, ` ${t.logTitle()} `, { ...ON_TABLE, bold: true });
  const lines = log
    .slice(-rows)
    .flatMap((entry) =>
      linesOf(entry, area.width - 4).map((text) => ({ text, ...STYLES[entry.kind] })),
    );
  for (const [row, { text, ...style }] of lines.slice(-rows).entries()) {
    writeTiles(canvas, area.x + 2, area.y + 1 + row, text, style);
  }
}

/** The whole log as a page, newest first. */
export function logProse(log: readonly LogEntry[]): Prose {
  const tones = { deal: tone.strong, move: String, score: tone.accent };
  return (width) => [
    tone.quiet(t.newestFirst()),
    ...log
      .toReversed()
      .flatMap((entry) => linesOf(entry, width).map((line) => paintTiles(line, tones[entry.kind]))),
  ];
}

function linesOf({ kind, text, changes }: LogEntry, width: number): string[] {
  return [text, ...(changes === undefined ? [] : [describeChanges(changes)])]
    .flatMap((sentence) => wrap(writtenTiles(sentence), width - 2))
    .map((line, at) => `${at === 0 ? MARKS[kind] : " "} ${line}`);
}
