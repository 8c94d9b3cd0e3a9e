import { t } from "@pegbox/messages/mastermind-terminal";
import { HOW_TO_PLAY, type WorkedExample } from "@pegbox/play/games/mastermind";
import { lessonProse, type Prose } from "../../../frame/screen/Reader.tsx";
import { widthOf } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { drawCode, drawKeyPegs, onTray } from "./pegs.ts";
import { drawScored } from "./review.ts";

export const lessons: Prose = lessonProse(HOW_TO_PLAY, drawExample);

/** How to read the key pegs, for a window with room to spare. */
export function drawAnswerLesson(width: number): readonly string[] {
  const lines = lessonProse(HOW_TO_PLAY.slice(1, 2), drawExample)(width);
  return lines.every((line) => widthOf(line) <= width) ? lines : [];
}

function drawExample({ code, row, pegs }: WorkedExample): string[] {
  const reasons = pegs.map(({ earns, why }, place) => {
    const earned = { black: Number(earns === "black"), white: Number(earns === "white") };
    const keyPeg = onTray(` ${drawKeyPegs(earned, 1, true)} `);
    const name = tone.strong(t.earns({ earns: earns ?? "none" }).padEnd(5));
    return `         ${drawCode(row.guess.charAt(place))}${keyPeg} ${name}  ${why}`;
  });
  return [
    `  ${t.exampleCode().padEnd(6)} ${drawCode(code)}`,
    `  ${t.exampleGuess().padEnd(6)} ${drawScored(row)}`,
    "",
    ...reasons,
  ];
}
