import type { Outcome } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-web";
import type { Action } from "@pegbox/play";
import type { Timer, ViewModel } from "@pegbox/play/games/minesweeper";
import { useTimer } from "@pegbox/play/games/minesweeper/react";
import type { ReactNode } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import styles from "./Board.module.css";
import type { Zoom } from "./useZoom.ts";

const FACES: Readonly<Record<Outcome | "playing", string>> = {
  playing: "M8.5 8.5v1.5M15.5 8.5v1.5M7 14.5c2.5 3.5 7.5 3.5 10 0",
  won: "M6 10c1-2.5 3.5-2.5 4.5 0M13.5 10c1-2.5 3.5-2.5 4.5 0M7 14h10c-1 6-9 6-10 0z",
  lost: "M6.5 7.5l3.5 3.5m0-3.5L6.5 11M14 7.5l3.5 3.5m0-3.5L14 11M8 17.5c2-3 6-3 8 0",
  resigned: "M8.5 8.5v1.5M15.5 8.5v1.5M8 16h8",
};

const PENNANT = "M7 21V4l12 5-12 5";

function Drawing({ path }: { path: string }): ReactNode {
  return (
    <svg className={styles.drawing} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface DashboardProps {
  readonly viewModel: ViewModel;
  readonly restart: Action | undefined;
}

/** The counter, the face that restarts, and the timer. */
export function Dashboard({ viewModel, restart }: DashboardProps): ReactNode {
  const { minesLeft, ending } = viewModel.snapshot.view;
  const face = <Drawing path={FACES[ending?.outcome ?? "playing"]} />;
  return (
    <div className={styles.dashboard}>
      <MinesLeft mines={minesLeft} />
      {restart === undefined ? (
        <span className={styles.face}>{face}</span>
      ) : (
        <button
          type="button"
          className={styles.face}
          data-once
          aria-label={t.restart()}
          aria-keyshortcuts={restart.key}
          title={t.restartTip()}
          onClick={restart.run}
        >
          {face}
        </button>
      )}
      <Clock timer={viewModel.timer} />
    </div>
  );
}

export function MinesLeft({ mines }: { mines: number }): ReactNode {
  return (
    <p className={styles.readout}>
      <Drawing path={PENNANT} />
      {mines}
      <span className="visually-hidden"> {t.minesLeft({ mines })}</span>
    </p>
  );
}

export function Clock({ timer }: { timer: Timer }): ReactNode {
  return (
    <p className={styles.readout} role="timer" aria-label={t.time()}>
      {useTimer(timer)}
    </p>
  );
}

interface ToolsProps {
  readonly zoom: Zoom;
  /** Null where no flag can be planted. */
  readonly flagMode: boolean | null;
  setFlagMode(on: boolean): void;
}

/** What a tap does, and how large the cells are. */
export function Tools({ zoom, flagMode, setFlagMode }: ToolsProps): ReactNode {
  return (
    <div className={styles.tools}>
      {flagMode !== null && (
        <Button
          look={flagMode ? "brass" : "wood"}
          aria-pressed={flagMode}
          aria-keyshortcuts="x"
          onClick={() => setFlagMode(!flagMode)}
        >
          <Drawing path={PENNANT} />
          {t.flagMode()}
        </Button>
      )}
      {zoom.wanted && (
        <span>
          <Button look="wood" repeats aria-label={t.zoomOut()} onClick={() => zoom.step(-1)}>
            <Icon name="minus" />
          </Button>
          <Button look="wood" repeats aria-label={t.zoomIn()} onClick={() => zoom.step(1)}>
            <Icon name="plus" />
          </Button>
        </span>
      )}
    </div>
  );
}
