"use client";

import type { Okey } from "@pegbox/core/okey";
import type { Sitting } from "@pegbox/play";
import { createOkeyScreen, headlineOf } from "@pegbox/play/okey";
import { openOkeyReplay } from "@pegbox/play/okey/journal";
import { type CSSProperties, type ReactNode, useCallback } from "react";
import { useScreen } from "../frame/useScreen.ts";
import { type ReplayedGame, ReplayPage } from "../journal/ReplayPage.tsx";
import { columnsNow } from "./columns.ts";
import styles from "./OkeyGame.module.css";
import replay from "./OkeyReplay.module.css";
import { Result } from "./panels/Result.tsx";
import { Tiled } from "./Tile.tsx";
import { Felt } from "./table/Felt.tsx";
import { Rack } from "./table/Rack.tsx";
import { thinker } from "./thinker.ts";

const GAME: ReplayedGame<Okey> = {
  title: "Okey",
  open: (store, id) => openOkeyReplay(store, id, thinker),
  Board: StillTable,
  words: (text) => <Tiled text={text} />,
};

export function OkeyReplay(): ReactNode {
  return <ReplayPage game={GAME} />;
}

function StillTable({ sitting }: { sitting: Sitting<Okey> }): ReactNode {
  const screen = useScreen(
    useCallback(() => {
      // How the player had laid out the rack is no part of the record.
      const opened = createOkeyScreen(sitting, thinker, columnsNow());
      opened.sort("melds");
      return opened;
    }, [sitting]),
  );
  if (screen === null) return null;
  const picture = { ...screen.snapshot(), task: "wait", cursor: -1 } as const;
  const { scene } = picture;
  const result = scene.view.last?.endedHand ? scene.view.results.at(-1) : undefined;
  return (
    <div
      className={`${styles.room} ${replay.still}`}
      style={{ "--columns": columnsNow() } as CSSProperties}
    >
      <div className={styles.table}>
        {result === undefined ? (
          <>
            <Felt screen={screen} picture={picture} />
            <Rack screen={screen} picture={picture} />
          </>
        ) : (
          <Result scene={scene} result={result} title={headlineOf(scene, result)} />
        )}
      </div>
    </div>
  );
}
