import { say } from "@pegbox/messages";
import { t as drills } from "@pegbox/messages/minesweeper-drills";
import { t } from "@pegbox/messages/minesweeper-practice-web";
import { formatSketch } from "@pegbox/play/games/minesweeper/analysis";
import { analysisPath } from "@pegbox/play/games/minesweeper/analysis/link";
import {
  type DrillScreen,
  type DrillViewModel,
  describeBest,
  drillAbout,
  drillActions,
  pressDrillKey,
} from "@pegbox/play/games/minesweeper/drills";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useEffect } from "react";
import { keepFocus } from "../../../frame/keepFocus.ts";
import { Status } from "../../../frame/Status.tsx";
import { useKeys } from "../../../frame/useKeys.ts";
import { Warning } from "../../../frame/Warning.tsx";
import { ActionButton } from "../../../ui/Button.tsx";
import { Card, Note } from "../../../ui/Card.tsx";
import { useDialogOpen } from "../../../ui/Dialog.tsx";
import { SiteLink } from "../../../ui/SiteLink.tsx";
import { Clock, MinesLeft } from "../board/Dashboard.tsx";
import { DiagramBoard } from "../diagram/DiagramBoard.tsx";
import layout from "../diagram/Layout.module.css";
import styles from "./Drills.module.css";

export function Drill({ screen, again }: { screen: DrillScreen; again(): void }): ReactNode {
  const viewModel = useObserved(screen);
  const { kind, stage, at, drill, results, best, cursor, prompt, remark, warning } = viewModel;
  useKeys((key) => pressDrillKey(screen, key, again));
  usePauseWhileCovered(screen);

  const look = stage === "waiting" ? "brass" : stage === "playing" ? "plain" : "primary";
  const buttons = drillActions(screen, again).map((action) => (
    <ActionButton key={action.key} action={action} look={look} />
  ));
  // A reason is too long for the status line, where it would push the board about.
  const reason = stage === "missed" ? remark : null;
  return (
    <>
      <Warning text={warning} />
      <div className={layout.layout} data-small={kind !== "missed"}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is */}
        <div className={layout.stage} onMouseDown={keepFocus}>
          <Status prompt={prompt} remark={reason ? null : remark} spoken="" />
          <DiagramBoard
            diagram={viewModel}
            boardId={`${at}`}
            dashboard={<Dashboard {...viewModel} />}
            lid={stage === "waiting" && buttons}
            won={stage === "over" && results.every(Boolean)}
            hasFlagMode
            onTap={screen.open}
            onFlag={screen.flag}
            onTabbedTo={() => screen.steer(cursor)}
          />
          <div className={layout.buttons}>{stage !== "waiting" && buttons}</div>
        </div>
        <div className={layout.cards}>
          <Card
            title={
              reason ? t.why() : drills.place({ at: at + 1, positions: viewModel.drills.length })
            }
          >
            <p aria-live="polite">{reason ? say(reason.message) : drillAbout(kind)}</p>
            {reason ? (
              <SiteLink href={analysisPath(formatSketch(drill.position))}>
                {t.analyseThis()}
              </SiteLink>
            ) : (
              stage !== "over" && <Note>{describeBest({ [kind]: best }, kind)}</Note>
            )}
          </Card>
        </div>
      </div>
    </>
  );
}

/** The mines without a flag, how each position went, and the clock. */
function Dashboard({ minesLeft, drills, results, timer }: DrillViewModel): ReactNode {
  const solved = results.filter(Boolean).length;
  return (
    <>
      <MinesLeft mines={minesLeft} />
      <p
        className={styles.results}
        role="img"
        aria-label={t.results({ solved, missed: results.length - solved })}
      >
        {[...drills.keys()].map((at) => (
          <span key={at} data-solved={results[at]} />
        ))}
      </p>
      <Clock timer={timer} />
    </>
  );
}

/** Time spent in another tab, or behind a dialog, is not time spent on a position. */
function usePauseWhileCovered(screen: DrillScreen): void {
  const dialogOpen = useDialogOpen();
  useEffect(() => {
    if (dialogOpen) screen.pause();
    const look = (): unknown => document.hidden && screen.pause();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [screen, dialogOpen]);
}
