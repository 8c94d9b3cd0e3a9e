import type { Okey } from "@pegbox/core/okey";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/okey-web";
import type { Action, JobRunner, MatchHandle } from "@pegbox/play";
import {
  actionsOf,
  createOkeyScreen,
  type OkeyAction,
  type OkeyJobs,
  type OkeyScreen,
  pressKey,
  spellTiles,
} from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { type CSSProperties, type ReactNode, useCallback, useEffect, useRef } from "react";
import { useKeys } from "../../frame/useKeys.ts";
import { useScreen } from "../../frame/useScreen.ts";
import { Warning } from "../../frame/Warning.tsx";
import { Actions } from "./Actions.tsx";
import { columnsNow, NARROW } from "./columns.ts";
import styles from "./OkeyGame.module.css";
import { PilesDialog } from "./panels/PilesDialog.tsx";
import { Result } from "./panels/Result.tsx";
import { ScoresDialog } from "./panels/ScoreSheet.tsx";
import { Tiled } from "./Tile.tsx";
import { TileDragging } from "./table/dragging.tsx";
import { Felt } from "./table/Felt.tsx";
import { Rack } from "./table/Rack.tsx";
import { useTravel } from "./table/useTravel.ts";

interface OkeyGameProps {
  readonly handle: MatchHandle<Okey>;
  readonly runner: JobRunner<OkeyJobs>;
  /** Offered once the match is over. */
  readonly again?: Action | undefined;
}

/** A match being played, wherever it runs. */
export function OkeyGame({ handle, runner, again }: OkeyGameProps): ReactNode {
  const screen = useScreen(
    useCallback(() => createOkeyScreen(handle, runner, columnsNow()), [handle, runner]),
  );
  return screen && <Table screen={screen} again={again} />;
}

function Table({
  screen,
  again: offered,
}: { screen: OkeyScreen } & Pick<OkeyGameProps, "again">): ReactNode {
  const viewModel = useObserved(screen);
  const { snapshot, task, result, panel, prompt, remark, doubt } = viewModel;
  const root = useRef<HTMLDivElement>(null);
  const placedByHand = useTravel(root, viewModel);
  const again: OkeyAction[] =
    task === "over" && offered !== undefined ? [{ ...offered, kind: "turn", advised: false }] : [];

  useKeys((key) => {
    if (key !== "Enter" || again[0] === undefined) return pressKey(screen, key);
    again[0].run();
    return true;
  });
  useEffect(() => {
    const narrow = matchMedia(NARROW);
    const fit = (): void => screen.fit(columnsNow());
    narrow.addEventListener("change", fit);
    return () => narrow.removeEventListener("change", fit);
  }, [screen]);

  return (
    <>
      <Warning text={snapshot.warning} />
      <div
        ref={root}
        className={styles.room}
        style={{ "--columns": columnsNow() } as CSSProperties}
      >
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
        </div>
        <div className={styles.table}>
          {result === null ? (
            <TileDragging screen={screen} viewModel={viewModel} onDrop={placedByHand}>
              <Felt screen={screen} viewModel={viewModel} />
              <Rack screen={screen} viewModel={viewModel} />
            </TileDragging>
          ) : (
            <Result snapshot={snapshot} result={result} title={prompt} />
          )}
        </div>
        <Actions actions={[...again, ...actionsOf(screen, viewModel)]} />
      </div>
      {panel === "piles" && <PilesDialog viewModel={viewModel} onClose={screen.cancel} />}
      {panel === "scores" && <ScoresDialog snapshot={snapshot} onClose={screen.cancel} />}
    </>
  );
}
