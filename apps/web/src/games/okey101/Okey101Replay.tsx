import type { Okey101 } from "@pegbox/core/okey101";
import type { MatchHandle } from "@pegbox/play";
import { headlineOf } from "@pegbox/play/games/okey";
import type { Okey101Jobs } from "@pegbox/play/games/okey101";
import { okey101Commentator } from "@pegbox/play/games/okey101/history";
import { createOkey101Screen } from "@pegbox/play/games/okey101/screen";
import { lazy, type ReactNode, Suspense, useCallback } from "react";
import type { ReplayedGame } from "../../frame/replayedGame.ts";
import { useScreen } from "../../frame/useScreen.ts";
import { columnsNow } from "../okey/columns.ts";
import { StillRoom } from "../okey/StillRoom.tsx";
import { Tiled } from "../okey/Tile.tsx";
import { runner } from "./jobRunner.ts";
import styles from "./Room.module.css";
import { SHAPES } from "./shapes.ts";
import { Felt } from "./table/Felt.tsx";
import { MarkedRack } from "./table/MarkedRack.tsx";

const Result = lazy(async () => ({ default: (await import("./panels/Result.tsx")).Result }));

export const okey101Replay: ReplayedGame<Okey101, Okey101Jobs> = {
  family: "okey101",
  commentator: okey101Commentator,
  runner,
  Board: ReplayTable,
  words: (text) => <Tiled text={text} />,
};

function ReplayTable({ handle }: { handle: MatchHandle<Okey101> }): ReactNode {
  const screen = useScreen(
    useCallback(() => {
      // How the player had laid out the rack is no part of the record.
      const opened = createOkey101Screen(handle, runner, columnsNow(SHAPES));
      opened.sort(opened.snapshot().places[0]?.opening?.kind ?? "melds");
      return opened;
    }, [handle]),
  );
  if (screen === null) return null;
  const shown = screen.snapshot();
  const melds = shown.melds.map((meld) => ({ ...meld, takes: null }));
  const viewModel = { ...shown, melds, task: "wait", cursor: -1 } as const;
  const { snapshot } = viewModel;
  const { last, results } = snapshot.view;
  const result = last?.type === "turn" && last.endedHand ? results.at(-1) : undefined;
  return (
    <StillRoom shapes={SHAPES} className={styles.still}>
      {result === undefined ? (
        <>
          <Felt screen={screen} viewModel={viewModel} />
          <MarkedRack screen={screen} viewModel={viewModel} />
        </>
      ) : (
        <Suspense>
          <Result snapshot={snapshot} result={result} title={headlineOf(snapshot, result)} />
        </Suspense>
      )}
    </StillRoom>
  );
}
