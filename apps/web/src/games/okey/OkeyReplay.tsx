import type { Okey } from "@pegbox/core/okey";
import type { MatchHandle } from "@pegbox/play";
import type { OkeyJobs } from "@pegbox/play/games/okey";
import { createOkeyScreen, headlineOf } from "@pegbox/play/games/okey";
import { okeyCommentator } from "@pegbox/play/games/okey/history";
import { type ReactNode, useCallback } from "react";
import type { ReplayedGame } from "../../frame/replayedGame.ts";
import { useScreen } from "../../frame/useScreen.ts";
import { columnsNow, OKEY_SHAPES } from "./columns.ts";
import { runner } from "./jobRunner.ts";
import { Result } from "./panels/Result.tsx";
import { StillRoom } from "./StillRoom.tsx";
import { Tiled } from "./Tile.tsx";
import { Felt } from "./table/Felt.tsx";
import { OwnRack } from "./table/OwnRack.tsx";

export const okeyReplay: ReplayedGame<Okey, OkeyJobs> = {
  family: "okey",
  commentator: okeyCommentator,
  runner,
  Board: ReplayTable,
  words: (text) => <Tiled text={text} />,
};

function ReplayTable({ handle }: { handle: MatchHandle<Okey> }): ReactNode {
  const screen = useScreen(
    useCallback(() => {
      // How the player had laid out the rack is no part of the record.
      const opened = createOkeyScreen(handle, runner, columnsNow(OKEY_SHAPES));
      opened.sort("melds");
      return opened;
    }, [handle]),
  );
  if (screen === null) return null;
  const viewModel = { ...screen.snapshot(), task: "wait", cursor: -1 } as const;
  const { snapshot } = viewModel;
  const result = snapshot.view.last?.endedHand ? snapshot.view.results.at(-1) : undefined;
  return (
    <StillRoom shapes={OKEY_SHAPES}>
      {result === undefined ? (
        <>
          <Felt screen={screen} viewModel={viewModel} />
          <OwnRack screen={screen} viewModel={viewModel} />
        </>
      ) : (
        <Result snapshot={snapshot} result={result} title={headlineOf(snapshot, result)} />
      )}
    </StillRoom>
  );
}
