import type { Okey } from "@pegbox/core/okey";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/okey-web";
import type { Action, JobRunner, MatchHandle } from "@pegbox/play";
import {
  actionsOf,
  createOkeyScreen,
  logOf,
  type OkeyAction,
  type OkeyJobs,
  type OkeyScreen,
  pressKey,
  spellTiles,
} from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useCallback, useEffect, useRef } from "react";
import { useKeys } from "../../frame/useKeys.ts";
import { useScreen } from "../../frame/useScreen.ts";
import { Warning } from "../../frame/Warning.tsx";
import { Actions } from "./Actions.tsx";
import { columnsNow, rackShape, watchColumns } from "./columns.ts";
import styles from "./OkeyGame.module.css";
import { LogDialog, LogPane } from "./panels/Log.tsx";
import { PilesDialog } from "./panels/PilesDialog.tsx";
import { Result } from "./panels/Result.tsx";
import { ScoresDialog } from "./panels/ScoreSheet.tsx";
import { Tiled } from "./Tile.tsx";
import { TileDragging } from "./table/dragging.tsx";
import { Felt } from "./table/Felt.tsx";
import { OwnRack } from "./table/OwnRack.tsx";
import { useTravel } from "./table/useTravel.ts";

interface OkeyGameProps {
  readonly handle: MatchHandle<Okey>;
  readonly runner: JobRunner<OkeyJobs>;
  /** Offered once the match is over. */
  readonly again?: Action | undefined;
  /** Hears that the last B began the name of a blue tile. */
  readonly onBlue?: (() => void) | undefined;
}

/** A match being played, wherever it runs. */
export function OkeyGame({ handle, runner, ...props }: OkeyGameProps): ReactNode {
  const screen = useScreen(
    useCallback(() => createOkeyScreen(handle, runner, columnsNow()), [handle, runner]),
  );
  return screen && <Table screen={screen} {...props} />;
}

function Table({
  screen,
  again: offered,
  onBlue,
}: { screen: OkeyScreen } & Pick<OkeyGameProps, "again" | "onBlue">): ReactNode {
  const viewModel = useObserved(screen);
  const { snapshot, task, result, panel, prompt, remark, doubt } = viewModel;
  const root = useRef<HTMLDivElement>(null);
  const placedByHand = useTravel(root, viewModel);
  const again: OkeyAction[] =
    task === "over" && offered !== undefined ? [{ ...offered, kind: "turn", advised: false }] : [];

  const log = logOf(snapshot, viewModel.log);
  const press = (key: string): boolean => pressKey(screen, key, onBlue);

  useKeys((key) => {
    if (key !== "Enter" || again[0] === undefined) return press(key);
    again[0].run();
    return true;
  });
  useEffect(() => watchColumns(screen.fit), [screen]);

  return (
    <>
      <Warning text={snapshot.warning} />
      <div ref={root} className={`${styles.room} ${styles.logged}`} style={rackShape()}>
        <div
          className={styles.status}
          data-ended={result !== null || undefined}
          role="status"
          aria-atomic="false"
          aria-label={t.game()}
        >
          <p className="visually-hidden">{spellTiles(viewModel.news)}</p>
          <p className={styles.prompt} data-doubt={doubt !== null || undefined} aria-atomic="true">
            <Tiled text={prompt} />
          </p>
          <p
            className={styles[remark?.tone ?? "info"]}
            aria-atomic="true"
            aria-live={viewModel.recapping ? "off" : undefined}
          >
            <Tiled text={remark === null ? "" : say(remark.message)} />
          </p>
          {viewModel.scoreNote !== null && viewModel.advice === null && (
            <p className={styles.why} aria-live="off">
              <Tiled text={viewModel.scoreNote} />
            </p>
          )}
        </div>
        <div className={styles.table}>
          {result === null ? (
            <TileDragging screen={screen} viewModel={viewModel} onDrop={placedByHand}>
              <Felt screen={screen} viewModel={viewModel} />
              <OwnRack screen={screen} viewModel={viewModel} onKey={press} />
            </TileDragging>
          ) : (
            <Result snapshot={snapshot} result={result} title={prompt} />
          )}
        </div>
        <LogPane log={log} />
        <Actions actions={[...again, ...actionsOf(screen, viewModel)]} />
      </div>
      {panel === "piles" && <PilesDialog viewModel={viewModel} onClose={screen.cancel} />}
      {panel === "log" && <LogDialog log={log} onClose={screen.cancel} />}
      {panel === "scores" && <ScoresDialog snapshot={snapshot} onClose={screen.cancel} />}
    </>
  );
}
