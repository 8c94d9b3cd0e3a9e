import { HOW_TO_PLAY, type WorkedExample } from "@pegbox/play/games/minesweeper";
import { lessonProse, type Prose } from "../../../frame/screen/Reader.tsx";
import { wrap } from "../../../frame/screen/text.ts";
import { drawTile } from "./tiles.ts";

const CAPTION_WIDTH = 50;

export const lessons: Prose = lessonProse(HOW_TO_PLAY, drawExample);

function drawExample({ rows, caption }: WorkedExample): string[] {
  const words = wrap(caption, CAPTION_WIDTH);
  return rows.map((symbols, row) => {
    const tiles = [...symbols].flatMap((symbol, column) =>
      drawTile({ symbol, dark: (row + column) % 2 === 1 }, { width: 3, height: 1 }),
    );
    return `  ${tiles.join("")}  ${words[row] ?? ""}`;
  });
}
