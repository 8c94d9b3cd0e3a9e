import { type Cell, indexOf, sizeOf } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-practice-web";
import { describeRisk, describeSymbol, symbolAt } from "@pegbox/play/games/minesweeper";
import { chanceOn, type Diagram, figureOn } from "@pegbox/play/games/minesweeper/diagram";
import { type ReactNode, useRef, useState } from "react";
import { useKeys } from "../../../frame/useKeys.ts";
import board from "../board/Board.module.css";
import { Tools } from "../board/Dashboard.tsx";
import { Grid, type GridCell } from "../board/Grid.tsx";
import { useGestures } from "../board/useGestures.ts";
import { useZoom } from "../board/useZoom.ts";
import styles from "./Diagram.module.css";
import { Rulers } from "./Rulers.tsx";

interface DiagramBoardProps {
  readonly diagram: Diagram;
  /** When this changes, the view starts afresh at the cursor. */
  readonly boardId: string;
  /** Three things for the top of the frame. */
  readonly dashboard: ReactNode;
  /** Covers the cells. */
  readonly lid?: ReactNode;
  readonly won?: boolean;
  /** Whether a tap can be made to flag. */
  readonly hasFlagMode?: boolean;
  onTap(cell: Cell): void;
  onFlag(cell: Cell): void;
  onTabbedTo(): void;
}

/** A position outside a match, in the game's wooden frame. It fills the height that it is given. */
export function DiagramBoard(props: DiagramBoardProps): ReactNode {
  const { diagram, lid, hasFlagMode } = props;
  const size = sizeOf(diagram.rows);
  const space = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const [flagMode, setFlagMode] = useState(false);
  const zoom = useZoom(size, space, grid, null);
  const press = useGestures(grid, (gesture, cell) => {
    if (gesture === "tap" && !flagMode) props.onTap(cell);
    else if (gesture !== "chord") props.onFlag(cell);
  });

  useKeys((key) => {
    if (key === "+" || key === "=") zoom.step(1);
    else if (key === "-") zoom.step(-1);
    else if (key.toLowerCase() === "x" && hasFlagMode) setFlagMode(!flagMode);
    else return false;
    return true;
  });

  function cellAt(cell: Cell): GridCell {
    const symbol = symbolAt(diagram.rows, cell);
    const chance = chanceOn(diagram, cell);
    const light = diagram.lights.get(indexOf(size, cell));
    const words = [
      describeSymbol(symbol),
      light && t.light({ light }),
      chance !== undefined && describeRisk(chance, diagram.odds?.exact === true),
    ];
    return { words, symbol, light, chance: figureOn(diagram, cell) };
  }

  return (
    <div className={`${board.room} ${styles.room}`}>
      <div ref={space} className={board.space} />
      <div
        className={board.board}
        data-outcome={props.won ? "won" : undefined}
        data-flagging={flagMode}
      >
        <div className={`${board.dashboard} ${styles.dashboard}`}>{props.dashboard}</div>
        <div className={board.well}>
          <Grid
            grid={grid}
            size={size}
            side={zoom.cell}
            boardId={props.boardId}
            cursor={diagram.cursor}
            steered={diagram.steered}
            covered={Boolean(lid)}
            readOnly={false}
            marking={press?.gesture === "mark"}
            cellAt={cellAt}
            onTabbedTo={props.onTabbedTo}
          />
          <Rulers grid={grid} size={size} side={zoom.cell} />
          {lid && <div className={board.lid}>{lid}</div>}
        </div>
        <Tools
          zoom={{ ...zoom, wanted: zoom.wanted || !hasFlagMode }}
          flagMode={hasFlagMode ? flagMode : null}
          setFlagMode={setFlagMode}
        />
      </div>
    </div>
  );
}
