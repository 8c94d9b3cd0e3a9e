import { palette } from "@pegbox/core/mastermind";
import type { ViewModel } from "@pegbox/play/games/mastermind";
import { centre } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { abreast, drawFlat, drawPeg, onBoard, type Scale } from "./pegs.ts";

/** The colours to choose from, each over its number key or the player's mark. */
export function drawPalette({ snapshot, marks }: ViewModel, scale: Scale): string[] {
  const { rules } = snapshot.view;
  return abreast(
    [...palette(rules)].map((colour, index) => {
      const mark = marks[colour];
      const key = tone.quiet(rules.digits ? " " : String((index + 1) % 10));
      const caption = mark === "out" ? tone.bad("✗") : mark === "sure" ? tone.good("✓") : key;
      const peg =
        mark === "out"
          ? drawFlat(onBoard.dim.strikethrough(colour), scale)
          : drawPeg(colour, scale);
      return [...peg.map((line) => onBoard(line)), centre(caption, scale.width)];
    }),
  );
}
