import { formatTiles } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-terminal";
import {
  describeSafe,
  HOW_TO_PLAY,
  type TileExample,
  type TilePlace,
  type ViewModel,
} from "@pegbox/play/games/okey";
import { lessonProse, type Prose } from "../../../frame/screen/Reader.tsx";
import { padEnd, wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { sheetLines } from "../sheet.ts";
import { paintCodes, paintTiles } from "./tiles.ts";

export const lessons: Prose = lessonProse(HOW_TO_PLAY, exampleLines);

export function exampleLines(example: TileExample): string[] {
  return example.map(({ tiles, says }) => `  ${padEnd(paintCodes(tiles), 13)}${says}`);
}

export function pilesProse(places: readonly TilePlace[]): Prose {
  return (width) => [
    tone.quiet(t.pileOrder()),
    ...places.flatMap(({ name, pile, taken }) => [
      "",
      tone.accent(name),
      ...wrap(
        paintTiles(pile.length === 0 ? t.noDiscards() : t.discards({ tiles: formatTiles(pile) })),
        width,
      ),
      ...(taken.length === 0 ? [] : wrap(paintTiles(t.took({ tiles: formatTiles(taken) })), width)),
    ]),
  ];
}

export function scoresProse({ snapshot }: ViewModel): Prose {
  const [names = "", ...rows] = sheetLines(snapshot);
  const scoreRow = snapshot.view.results.length;
  return (width) => [
    tone.accent(names),
    ...rows.map((row, at) => (at === scoreRow ? tone.strong(row) : row)),
    "",
    ...wrap(describeSafe(snapshot.view), width),
  ];
}
