import type { Okey } from "@pegbox/core/okey";
import type { Action, Sitting, Thinker } from "@pegbox/play";
import {
  actionsOf,
  createOkeyScreen,
  type OkeyAction,
  type OkeyJobs,
  type OkeyScreen,
  pressKey,
  spellTiles,
} from "@pegbox/play/okey";
import { useObserved } from "@pegbox/play/react";
import { type CSSProperties, type ReactNode, useCallback, useEffect, useRef } from "react";
import { useKeys } from "../frame/useKeys.ts";
import { useScreen } from "../frame/useScreen.ts";
import { Warning } from "../frame/Warning.tsx";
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
  readonly sitting: Sitting<Okey>;
  readonly thinker: Thinker<OkeyJobs>;
  /** Offered once the match is over. */
  readonly again?: Action | undefined;
}

/** A match being played, wherever it runs. */
export function OkeyGame({ sitting, thinker, again }: OkeyGameProps): ReactNode {
  const screen = useScreen(
    useCallback(() => createOkeyScreen(sitting, thinker, columnsNow()), [sitting, thinker]),
  );
  return screen && <Table screen={screen} again={again} />;
}

function Table({
  screen,
  again: offered,
}: { screen: OkeyScreen } & Pick<OkeyGameProps, "again">): ReactNode {
  const picture = useObserved(screen);
  const { scene, task, result, panel, prompt, remark, doubt } = picture;
  const room = useRef<HTMLDivElement>(null);
  const placedByHand = useTravel(room, picture);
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
      <Warning text={scene.warning} />
      <div
        ref={room}
        className={styles.room}
        style={{ "--columns": columnsNow() } as CSSProperties}
      >
        <div
          className={styles.status}
          data-ended={result !== null || undefined}
          role="status"
          aria-atomic="false"
          aria-label="Game"
        >
          <p className="visually-hidden">{spellTiles(picture.news)}</p>
          <p className={styles.prompt} data-doubt={doubt !== null || undefined} aria-atomic="true">
            <Tiled text={prompt} />
          </p>
          <p
            className={styles[remark?.tone ?? "info"]}
            aria-atomic="true"
            aria-live={picture.recapping ? "off" : undefined}
          >
            <Tiled text={remark?.text ?? ""} />
          </p>
        </div>
        <div className={styles.table}>
          {result === null ? (
            <TileDragging screen={screen} picture={picture} onDrop={placedByHand}>
              <Felt screen={screen} picture={picture} />
              <Rack screen={screen} picture={picture} />
            </TileDragging>
          ) : (
            <Result scene={scene} result={result} title={prompt} />
          )}
        </div>
        <Actions actions={[...again, ...actionsOf(screen, picture)]} />
      </div>
      {panel === "piles" && <PilesDialog picture={picture} onClose={screen.cancel} />}
      {panel === "scores" && <ScoresDialog scene={scene} onClose={screen.cancel} />}
    </>
  );
}
