import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { Action, JobRunner, MatchHandle, Remark } from "@pegbox/play";
import {
  actionsOf,
  askingFirst,
  createMinesweeperScreen,
  figuresOf,
  type MinesweeperJobs,
  type MinesweeperScreen,
  pressKey,
  promptOf,
  RESTART_KEY,
  remarkOf,
  ruleFacts,
  speakMove,
  type ViewModel,
} from "@pegbox/play/games/minesweeper";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useCallback, useEffect } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { keepFocus } from "../../frame/keepFocus.ts";
import { Status } from "../../frame/Status.tsx";
import { useKeys } from "../../frame/useKeys.ts";
import { useScreen } from "../../frame/useScreen.ts";
import { Warning } from "../../frame/Warning.tsx";
import { ActionButton } from "../../ui/Button.tsx";
import { useDialogOpen } from "../../ui/Dialog.tsx";
import { Board } from "./board/Board.tsx";
import styles from "./Game.module.css";

interface MinesweeperGameProps {
  readonly handle: MatchHandle<Minesweeper>;
  readonly runner: JobRunner<MinesweeperJobs>;
  /** The ways out of the match. */
  readonly exits: readonly Action[];
  /** Stands in for the prompt. */
  readonly headline?: string | null;
  /** Stands in for the remark. */
  readonly notice?: Remark | null;
  /** Goes above the board. */
  readonly children?: ReactNode;
}

/** A match being played, wherever it runs. */
export function MinesweeperGame({ handle, runner, ...rest }: MinesweeperGameProps): ReactNode {
  const screen = useScreen(
    useCallback(() => createMinesweeperScreen(handle, runner, browserStore), [handle, runner]),
  );
  return screen && <Table screen={screen} {...rest} />;
}

interface TableProps extends Omit<MinesweeperGameProps, "handle" | "runner"> {
  readonly screen: MinesweeperScreen;
}

function Table({ screen, exits: offered, headline, notice, children }: TableProps): ReactNode {
  const viewModel = useObserved(screen);
  const { view, warning } = viewModel.snapshot;
  const exits = askingFirst(screen, offered);
  const restart = exits.find(({ key }) => key === RESTART_KEY);
  // During play, the button on the board is the way to restart.
  const shownExits = viewModel.playing ? exits.filter((exit) => exit !== restart) : exits;
  usePauseWhileCovered(screen);

  useKeys((key) => {
    const name = key === "F2" ? RESTART_KEY : key.toLowerCase();
    const exit = exits.find((way) => way.key.toLowerCase() === name);
    exit?.run();
    return exit !== undefined || pressKey(screen, key);
  });

  return (
    <>
      <Warning text={warning} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is */}
      <div className={styles.stage} onMouseDown={keepFocus}>
        <div className={styles.status}>
          <Status
            prompt={headline ?? promptOf(viewModel)}
            remark={notice ?? remarkOf(viewModel)}
            spoken={speakMove(view)}
          />
        </div>
        {children}
        <Board screen={screen} viewModel={viewModel} restart={restart} />
        <Facts viewModel={viewModel} />
        <div className={styles.actions}>
          {[...actionsOf(screen, viewModel), ...shownExits].map((action) => (
            <ActionButton
              key={action.key}
              action={action}
              look={!viewModel.playing && action === exits[0] ? "primary" : "plain"}
            />
          ))}
        </div>
      </div>
    </>
  );
}

/** The rules in force and, at the end, how the game went. */
function Facts({ viewModel: { snapshot } }: { viewModel: ViewModel }): ReactNode {
  const figures = figuresOf(snapshot.view);
  return (
    <div className={styles.facts}>
      {figures.length === 0 ? (
        <p>{ruleFacts(snapshot.view.rules).join(" · ")}</p>
      ) : (
        <dl>
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

/** Time spent in another tab, or behind a dialog, is not time spent playing. */
function usePauseWhileCovered(screen: MinesweeperScreen): void {
  const dialogOpen = useDialogOpen();
  useEffect(() => {
    const look = (): void => screen.cover(dialogOpen || document.hidden);
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [screen, dialogOpen]);
}
