import { t } from "@pegbox/messages/minesweeper-screen";
import type { Action } from "@pegbox/play";
import type { MinesweeperScreen, ViewModel } from "@pegbox/play/games/minesweeper";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useKeys } from "../../../frame/useKeys.ts";
import { Button } from "../../../ui/Button.tsx";
import styles from "./Board.module.css";
import { Dashboard, Tools } from "./Dashboard.tsx";
import { Field } from "./Field.tsx";
import { useZoom } from "./useZoom.ts";

interface BoardProps {
  readonly screen: MinesweeperScreen;
  readonly viewModel: ViewModel;
  readonly restart: Action | undefined;
  /** It is only looked at, as in a replay. */
  readonly still?: boolean;
  /** Is drawn over the cells, and scrolls with them. */
  readonly children?: ReactNode;
}

/** The wooden frame, with the field let into it. */
export function Board({ screen, viewModel, restart, still, children }: BoardProps): ReactNode {
  const { rules, ending } = viewModel.snapshot.view;
  const space = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  // They are held here, and so outlast a restart, which brings a new screen.
  const [flagMode, setFlagMode] = useState(viewModel.tools.flagMode);
  const zoom = useZoom(rules, space, grid, viewModel.tools.zoom, still);
  useEffect(() => screen.keepTools({ flagMode, zoom: zoom.asked }), [screen, flagMode, zoom.asked]);

  useKeys((key) => {
    if (key === "+" || key === "=") zoom.step(1);
    else if (key === "-") zoom.step(-1);
    else if (key.toLowerCase() === "x" && !still) setFlagMode(!flagMode);
    else return false;
    return true;
  });

  return (
    <div className={styles.room}>
      <div ref={space} className={styles.space} />
      <div className={styles.board} data-outcome={ending?.outcome} data-flagging={flagMode}>
        <Dashboard viewModel={viewModel} restart={restart} />
        <div className={styles.well}>
          <Field
            screen={screen}
            viewModel={viewModel}
            grid={grid}
            side={zoom.cell}
            flagMode={flagMode}
          >
            {children}
          </Field>
          {viewModel.paused && (
            <div className={styles.lid}>
              <Button look="brass" onClick={() => screen.pause(false)}>
                {t.playOn()}
              </Button>
            </div>
          )}
        </div>
        <Tools zoom={zoom} flagMode={still ? null : flagMode} setFlagMode={setFlagMode} />
      </div>
    </div>
  );
}
