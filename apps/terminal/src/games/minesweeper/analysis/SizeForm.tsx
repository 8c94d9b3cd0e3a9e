import { type Board, LEVEL_NAMES, LEVELS, sameBoard, sizeOf } from "@pegbox/core/minesweeper";
import { t as analysis } from "@pegbox/messages/minesweeper-analysis";
import { t as options } from "@pegbox/messages/minesweeper-options";
import { t } from "@pegbox/messages/minesweeper-practice-terminal";
import { choiceField, type Field } from "@pegbox/play/frame/options";
import {
  type AnalysisScreen,
  checkBoard,
  resized,
  SKETCH_RANGES,
} from "@pegbox/play/games/minesweeper/analysis";
import type { ReactElement } from "react";
import { Form } from "../../../frame/screen/Form.tsx";

const NAMES = ["width", "height", "mines"] as const;
const NEIGHBOURS = 20;

/** The size of the board and its mines. The cells that still fit are kept. */
export function SizeForm({
  screen,
  back,
}: {
  screen: AnalysisScreen;
  back: ReactElement;
}): ReactElement {
  const { rows, mines } = screen.snapshot().sketch;
  return (
    <Form<Board>
      title={t.sizeDoes()}
      initial={{ ...sizeOf(rows), mines: mines ?? Number.NaN }}
      fieldsOf={(board) => [levelField(board), ...NAMES.map((name) => numberField(board, name))]}
      check={checkBoard}
      verb={analysis.analyse()}
      start={async (board) => {
        screen.replace({ rows: resized(rows, board), mines: board.mines });
        return back;
      }}
    />
  );
}

function levelField(board: Board): Field<Board> {
  const current = LEVEL_NAMES.find((name) => sameBoard(LEVELS[name], board));
  return choiceField(options.level(), LEVEL_NAMES, current, (name) => ({
    label: options.levelTitle({ name }),
    value: LEVELS[name],
  }));
}

function numberField(board: Board, name: keyof Board): Field<Board> {
  const value = board[name];
  const { least, most } = SKETCH_RANGES[name];
  const set = (number: number): Board => ({ ...board, [name]: number });
  const near = Array.from(
    { length: 2 * NEIGHBOURS + 1 },
    (_, at) => (value || 0) - NEIGHBOURS + at,
  );
  const shown = near.filter((number) => number === value || (number >= least && number <= most));
  return {
    ...choiceField(analysis[name](), shown, value, (number) => ({
      label: `${number}`,
      value: set(number),
    })),
    number: { least, most, value, with: set },
  };
}
