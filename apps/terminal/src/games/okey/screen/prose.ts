import { formatTiles } from "@pegbox/core/okey";
import {
  describeSafe,
  HOW_TO_PLAY,
  type TileExample,
  type ViewModel,
} from "@pegbox/play/games/okey";
import { lessonProse, type Prose } from "../../../frame/screen/Reader.tsx";
import { padEnd, wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { sheetLines } from "../sheet.ts";
import { paintTiles } from "./tiles.ts";

export const lessons: Prose = lessonProse(HOW_TO_PLAY, (example: TileExample) =>
  example.map(({ tiles, says }) => `  ${padEnd(paintTiles(formatTiles(tiles)), 13)}${says}`),
);

export function pilesProse({ places }: ViewModel): Prose {
  return (width) => [
    tone.quiet("Each pile is listed from its oldest tile to its top."),
    ...places.flatMap(({ name, pile, taken }) => [
      "",
      tone.accent(name),
      ...wrap(paintTiles(`Discards: ${formatTiles(pile) || "none"}`), width),
      ...(taken.length === 0 ? [] : wrap(paintTiles(`Took:     ${formatTiles(taken)}`), width)),
    ]),
  ];
}

export function scoresProse({ snapshot }: ViewModel): Prose {
  const [names = "", ...rows] = sheetLines(snapshot);
  return (width) => [
    tone.accent(names),
    ...rows.map((row) => (row.startsWith("Score") ? tone.strong(row) : row)),
    "",
    ...wrap(describeSafe(snapshot.view), width),
  ];
}
