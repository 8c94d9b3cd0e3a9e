import { colourName, palette } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-puzzle-web";
import type { Action } from "@pegbox/play";
import {
  type PuzzleScreen,
  type PuzzleViewModel,
  pressPuzzleKey,
} from "@pegbox/play/games/mastermind/puzzles";
import type { ReactNode } from "react";
import { ActionButton, Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import wood from "../board/Board.module.css";
import tray from "../board/Tray.module.css";
import { Hole, Peg, places } from "../Peg.tsx";
import styles from "./Puzzle.module.css";

interface AnswerProps {
  readonly screen: PuzzleScreen;
  readonly viewModel: PuzzleViewModel;
  readonly submit: Action | undefined;
}

/** The near end of a puzzle's board: the player's code, the pegs to take, and the main button. */
export function Answer({ screen, viewModel, submit }: AnswerProps): ReactNode {
  const { board, draft, solved, mode, crossed } = viewModel;
  const fixed = solved || mode === "confirming";

  function tap(place: number): void {
    if (draft.cursor === place && draft.pegs[place] !== null) pressPuzzleKey(screen, "Backspace");
    else screen.editDraft((before) => ({ ...before, cursor: place }));
  }

  return (
    <>
      <fieldset
        className={`${wood.line} ${styles.answer}`}
        aria-label={t.answer()}
        data-solved={solved}
      >
        <span aria-hidden="true">{solved ? <Icon name="tick" /> : "?"}</span>
        <span className={wood.holes}>
          {places(board.pegs).map((place) => {
            const colour = draft.pegs[place] ?? null;
            return (
              <button
                key={place}
                type="button"
                className={wood.socket}
                aria-label={
                  colour === null
                    ? t.emptyHole({ place: place + 1 })
                    : t.hole({ place: place + 1, colour: colourName(colour) })
                }
                aria-current={draft.cursor === place && !solved}
                aria-disabled={fixed}
                onClick={() => fixed || tap(place)}
              >
                <Hole>{colour !== null && <Peg key={colour} colour={colour} />}</Hole>
              </button>
            );
          })}
        </span>
      </fieldset>
      <div className={tray.tray}>
        <fieldset className={tray.well} aria-label={t.colours()} disabled={fixed}>
          {[...palette(board)].map((colour) => (
            <button
              key={colour}
              type="button"
              className={tray.supply}
              data-mark={crossed[draft.cursor]?.includes(colour) ? "out" : undefined}
              aria-label={colourName(colour)}
              onClick={() => screen.choose(colour)}
            >
              <Peg colour={colour} />
              {crossed[draft.cursor]?.includes(colour) && (
                <span className={tray.mark}>
                  <Icon name="cross" />
                </span>
              )}
            </button>
          ))}
        </fieldset>
        <div className={tray.buttons}>
          {!solved && mode === "answering" && (
            <Button
              look="wood"
              repeats
              aria-label={t.takePegOut()}
              onClick={() => pressPuzzleKey(screen, "Backspace")}
            >
              <Icon name="erase" />
            </Button>
          )}
          {submit !== undefined && <ActionButton look="brass" action={submit} />}
        </div>
      </div>
    </>
  );
}
