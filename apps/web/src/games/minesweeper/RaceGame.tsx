import type { MinesweeperRace } from "@pegbox/core/minesweeper/race";
import { t } from "@pegbox/messages/minesweeper-race";
import type { Action, JobRunner, MatchHandle } from "@pegbox/play";
import type { MinesweeperJobs } from "@pegbox/play/games/minesweeper";
import { describeRace, ownBoard, type Racer, racersOf } from "@pegbox/play/games/minesweeper/race";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useMemo } from "react";
import { Status } from "../../frame/Status.tsx";
import { ActionButton } from "../../ui/Button.tsx";
import { MinesweeperGame } from "./MinesweeperGame.tsx";
import styles from "./Race.module.css";

interface RaceGameProps {
  readonly handle: MatchHandle<MinesweeperRace>;
  readonly runner: JobRunner<MinesweeperJobs>;
  readonly exits: readonly Action[];
}

/** A seat's own board under everyone's progress. A spectator gets the progress alone. */
export function RaceGame({ handle, runner, exits }: RaceGameProps): ReactNode {
  const snapshot = useObserved(handle);
  const board = useMemo(() => ownBoard(handle), [handle]);
  const headline = describeRace(snapshot);
  const bars = <Bars racers={racersOf(snapshot)} />;
  return snapshot.view.own === null ? (
    <div className={styles.stand}>
      <Status prompt={headline ?? ""} remark={null} spoken="" />
      {bars}
      {exits.map((exit) => (
        <ActionButton key={exit.key} action={exit} />
      ))}
    </div>
  ) : (
    <MinesweeperGame handle={board} runner={runner} exits={exits} headline={headline}>
      {bars}
    </MinesweeperGame>
  );
}

function Bars({ racers }: { racers: readonly Racer[] }): ReactNode {
  return (
    <ul className={styles.bars} aria-label={t.progress()}>
      {racers.map(({ seat, name, own, standing, percent, state }) => (
        <li key={seat} data-own={own} data-standing={standing}>
          <bdi>{name}</bdi> <span>{state}</span>
          <div style={{ backgroundSize: `${percent}%` }} />
        </li>
      ))}
    </ul>
  );
}
