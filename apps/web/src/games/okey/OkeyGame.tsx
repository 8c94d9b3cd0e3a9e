import type { Okey } from "@pegbox/core/okey";
import {
  actionsOf,
  createOkeyScreen,
  logOf,
  type OkeyScreen,
  pressKey,
} from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useCallback, useRef } from "react";
import { useScreen } from "../../frame/useScreen.ts";
import { columnsNow, OKEY_SHAPES } from "./columns.ts";
import { runner } from "./jobRunner.ts";
import type { MatchProps } from "./LocalTileGame.tsx";
import { LogDialog } from "./panels/Log.tsx";
import { PilesDialog } from "./panels/PilesDialog.tsx";
import { Result } from "./panels/Result.tsx";
import { ScoresDialog } from "./panels/ScoreSheet.tsx";
import { Room } from "./Room.tsx";
import { TileDragging } from "./table/dragging.tsx";
import { Felt } from "./table/Felt.tsx";
import { OwnRack } from "./table/OwnRack.tsx";
import { useTravel } from "./table/useTravel.ts";

/** A match being played, wherever it runs. */
export function OkeyGame(props: MatchProps<Okey>): ReactNode {
  const { handle } = props;
  const screen = useScreen(
    useCallback(() => createOkeyScreen(handle, runner, columnsNow(OKEY_SHAPES)), [handle]),
  );
  return screen && <Table screen={screen} {...props} />;
}

function Table({ screen, again, onBlue }: MatchProps<Okey> & { screen: OkeyScreen }): ReactNode {
  const viewModel = useObserved(screen);
  const { snapshot, result, panel, prompt } = viewModel;
  const root = useRef<HTMLDivElement>(null);
  const placedByHand = useTravel(root, viewModel, viewModel.latest);
  const log = logOf(snapshot, viewModel.log);
  const press = (key: string): boolean => pressKey(screen, key, onBlue);
  const table = { screen, viewModel };
  return (
    <>
      <Room
        {...table}
        ref={root}
        shapes={OKEY_SHAPES}
        note={viewModel.advice === null ? viewModel.scoreNote : null}
        log={log}
        actions={actionsOf(screen, viewModel)}
        again={again}
        onKey={press}
      >
        {result === null ? (
          <TileDragging {...table} onDrop={placedByHand} onFelt={screen.finish}>
            <Felt {...table} />
            <OwnRack {...table} onKey={press} />
          </TileDragging>
        ) : (
          <Result snapshot={snapshot} result={result} title={prompt} />
        )}
      </Room>
      {panel === "piles" && <PilesDialog viewModel={viewModel} onClose={screen.cancel} />}
      {panel === "log" && <LogDialog log={log} onClose={screen.cancel} />}
      {panel === "scores" && <ScoresDialog snapshot={snapshot} onClose={screen.cancel} />}
    </>
  );
}
