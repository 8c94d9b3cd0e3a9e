import type { Okey101 } from "@pegbox/core/okey101";
import {
  actionsOf,
  createOkey101Screen,
  logOf,
  type Okey101Screen,
  pressKey,
  type ViewModel,
} from "@pegbox/play/games/okey101/screen";
import { useObserved } from "@pegbox/play/react";
import { lazy, type ReactNode, Suspense, useCallback, useMemo, useRef } from "react";
import { useScreen } from "../../frame/useScreen.ts";
import { columnsNow } from "../okey/columns.ts";
import type { MatchProps } from "../okey/LocalTileGame.tsx";
import { Room } from "../okey/Room.tsx";
import { TileDragging } from "../okey/table/dragging.tsx";
import { useTravel } from "../okey/table/useTravel.ts";
import type { TileMove } from "../okey/tileGame.ts";
import { runner } from "./jobRunner.ts";
import styles from "./Room.module.css";
import { SHAPES } from "./shapes.ts";
import { Felt } from "./table/Felt.tsx";
import { MarkedRack } from "./table/MarkedRack.tsx";
import { putDown } from "./table/putDown.ts";

const Result = lazy(async () => ({ default: (await import("./panels/Result.tsx")).Result }));
const Panel = lazy(async () => ({ default: (await import("./panels/Panel.tsx")).Panel }));

/** A match being played, wherever it runs. */
export function Okey101Game(props: MatchProps<Okey101>): ReactNode {
  const { handle } = props;
  const screen = useScreen(
    useCallback(() => createOkey101Screen(handle, runner, columnsNow(SHAPES)), [handle]),
  );
  return screen && <Table screen={screen} {...props} />;
}

function Table(props: MatchProps<Okey101> & { screen: Okey101Screen }): ReactNode {
  const { screen, again, onBlue } = props;
  const viewModel = useObserved(screen);
  const { snapshot, result, latest, prompt } = viewModel;
  const root = useRef<HTMLDivElement>(null);
  const flights = useMemo(() => latest.flatMap(flightsIn), [latest]);
  const placedByHand = useTravel(root, viewModel, flights);
  const log = logOf(snapshot, viewModel.log);
  const press = (key: string): boolean => pressKey(screen, key, onBlue);
  const table = { screen, viewModel };
  return (
    <>
      <Room
        {...table}
        ref={root}
        className={styles.room}
        shapes={SHAPES}
        log={log}
        actions={actionsOf(screen, viewModel)}
        again={again}
        onKey={press}
      >
        {result === null ? (
          <TileDragging
            {...table}
            onDrop={placedByHand}
            onFelt={(slot, place) => putDown(screen, slot, place)}
          >
            <Felt {...table} />
            <MarkedRack {...table} onKey={press} />
          </TileDragging>
        ) : (
          <Suspense>
            <Result snapshot={snapshot} result={result} title={prompt} />
          </Suspense>
        )}
      </Room>
      <Suspense>{viewModel.panel !== null && <Panel {...table} log={log} />}</Suspense>
    </>
  );
}

function flightsIn(move: ViewModel["latest"][number]): TileMove[] {
  if (move.type === "draw") return [move];
  const types = move.took === null ? ["discard"] : ["take", "discard"];
  return types.map((type) => ({ seat: move.seat, type }));
}
