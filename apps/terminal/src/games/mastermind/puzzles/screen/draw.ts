import { formatFeedback, palette, type Row } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-puzzles";
import { isLit, type Note, type PuzzleViewModel } from "@pegbox/play/games/mastermind/puzzles";
import type { Size } from "../../../../frame/screen/terminal.ts";
import { centre, padEnd, widthOf, wrap } from "../../../../frame/screen/text.ts";
import { brush, COLOURS, tone } from "../../../../frame/screen/theme.ts";
import {
  abreast,
  drawFlat,
  drawKeyPegs,
  drawPeg,
  middleOf,
  onBoard,
  onTray,
  type Scale,
  SMALL,
} from "../../screen/pegs.ts";

/** A row's number, and the pointer before it. */
export const GUTTER = 5;
export const NOTE_WIDTH = 3;
/** The least room for the notes and the steps. */
const TEXT_WIDTH = 36;
/** The walls, the tray without its key pegs, and the gap beside the board. */
const AROUND_PEGS = GUTTER + 12;
const SLIM: Scale = { width: 3, height: 1 };
const SCALES: readonly Scale[] = [{ width: 8, height: 3 }, { width: 6, height: 2 }, SMALL];

const pointer = brush([214, "magenta"]).bold;
const wood = brush([94]);
const litSurface = brush([231], [58]);

/** The largest pegs that leave room for the steps. */
export function scaleFor({ board, rows }: PuzzleViewModel, room: Size): Scale {
  const fits = ({ width, height }: Scale): boolean =>
    AROUND_PEGS + board.pegs * (width + 1) + TEXT_WIDTH <= room.columns &&
    (rows.length + 1) * height + 6 <= room.rows;
  return SCALES.find(fits) ?? SLIM;
}

/** The rows, and under them the player's answer. */
export function drawBoard(viewModel: PuzzleViewModel, scale: Scale): string[] {
  const rows = viewModel.rows.flatMap((row, index) => drawRow(viewModel, scale, row, index));
  const width = widthOf(rows[0] ?? "");
  const rich = COLOURS === "rich";
  const walled = (line: string): string => (rich ? `${wood("█")}${line}${wood("█")}` : `│${line}│`);
  const rim = ([left, right]: string, block: string): string =>
    rich ? wood(block.repeat(width + 2)) : `${left}${"─".repeat(width)}${right}`;
  return [
    rim("╭╮", "▄"),
    ...rows.map(walled),
    rim("├┤", "█"),
    ...drawAnswer(viewModel, scale).map((line) => walled(onBoard(padEnd(line, width)))),
    rim("╰╯", "▀"),
  ];
}

function drawRow(viewModel: PuzzleViewModel, scale: Scale, row: Row, index: number): string[] {
  const { lighting, misfit, board } = viewModel;
  const cited = lighting?.rows.includes(index) === true;
  const number = String(index + 1).padStart(2);
  const gutter = cited ? pointer(`${misfit === null ? "▸" : "!"}${number}`) : ` ${number}`;
  const keyPegs = scale === SLIM ? "" : `${drawKeyPegs(row.feedback, board.pegs, false)} `;
  const tray = ` ${keyPegs}${brush([16])(formatFeedback(row.feedback))} `;
  const pegs = [...row.guess].map((colour, place) => {
    const lit = isLit(lighting, index, place);
    return drawPeg(colour, scale, lit ? "><" : "  ").map((line) =>
      // A marked peg of one line is inverted, and would take this colour for its letter.
      lit && scale.height > 1 ? litSurface(line) : line,
    );
  });
  return abreast(pegs).map((line, at) => {
    const middle = at === middleOf(scale);
    const holes = onBoard(padEnd(middle ? gutter : "", GUTTER) + line);
    return holes + onTray(padEnd(middle ? tray : "", widthOf(tray)));
  });
}

function drawAnswer({ draft, solved }: PuzzleViewModel, scale: Scale): string[] {
  const holes = draft.pegs.map((colour, place) => {
    const atCursor = place === draft.cursor && !solved;
    if (colour === null) return drawFlat(atCursor ? pointer("[ ]") : "○", scale);
    return drawPeg(colour, scale, atCursor ? "[]" : "  ");
  });
  const gutter = pointer(solved ? "  ✓" : "  ?");
  return abreast(holes).map(
    (line, at) => padEnd(at === middleOf(scale) ? gutter : "", GUTTER) + line,
  );
}

/** The colours to choose from, each over its number key. */
export function drawSupply({ board }: PuzzleViewModel): string[] {
  const scale = board.colours > 8 ? SLIM : SMALL;
  return abreast(
    [...palette(board)].map((colour, index) => [
      ...drawPeg(colour, scale).map((line) => onBoard(line)),
      centre(tone.quiet(board.digits ? "" : String((index + 1) % 10)), scale.width),
    ]),
  );
}

/** A heading, and a line for each place with the colours that are left there. */
export function drawNotes({ notes, mode, draft }: PuzzleViewModel): string[] {
  const paint = (colour: string, note: Note): string => {
    if (note === "struck") return tone.bad(`✗${colour}`);
    return note === "open" ? ` ${colour}` : tone.quiet(note === "out" ? " ·" : " x");
  };
  const lines = notes.map((cells, place) => {
    const number = String(place + 1).padStart(2);
    const label =
      mode === "marking" && place === draft.cursor
        ? tone.chosen(`${number}▸`)
        : tone.quiet(`${number}:`);
    return (
      label + cells.map(({ colour, note }) => padEnd(paint(colour, note), NOTE_WIDTH)).join("")
    );
  });
  return [tone.accent(t.notes()), ...lines];
}

export function drawSteps(viewModel: PuzzleViewModel, width: number): string[] {
  const { step, stepNumber, stepCount, solved, level } = viewModel;
  if (step !== null) {
    return [
      "",
      tone.accent(t.step({ step: stepNumber, steps: stepCount })),
      ...wrap(step.text, width),
    ];
  }
  const paragraphs = solved
    ? [t.stepsWhenSolved()]
    : [t.levelAbout({ level }), t.stepsIntroduction()];
  return paragraphs.flatMap((paragraph) => ["", ...wrap(tone.quiet(paragraph), width)]);
}
