import { type GameTypes, type Result, unwrap } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import type { Action, Jobs, MatchSnapshot, Save, Store } from "@pegbox/play";
import { browserStore } from "./browserStore.ts";
import { type LocalGame, type LocalMatch, useLocalMatch } from "./useLocalMatch.ts";

/** A game whose matches start from a choice of rules and players, which is remembered. */
export interface ChosenGame<T extends GameTypes, J extends Jobs, Choice> extends LocalGame<T, J> {
  readonly lastChoice: { remember(store: Store, choice: Choice): unknown };
  choiceOf(snapshot: MatchSnapshot<T>): Choice;
  newMatch(choice: Choice): Result<Save<T>>;
}

interface ChosenMatch<T extends GameTypes, Choice> extends LocalMatch<T> {
  /** Starts another match like this one. */
  readonly again: Action;
  /** The props of the new-game dialog, once there is a match to start it from. */
  form(
    close: () => void,
  ): { initial: Choice; onStart(choice: Choice): void; onClose(): void } | null;
}

export function useChosenMatch<T extends GameTypes, J extends Jobs, Choice>(
  game: ChosenGame<T, J, Choice>,
): ChosenMatch<T, Choice> {
  const match = useLocalMatch(game);
  const { handle, start } = match;

  function play(choice: Choice): void {
    void game.lastChoice.remember(browserStore, choice);
    start(unwrap(game.newMatch(choice)));
  }

  return {
    ...match,
    again: {
      key: "Enter",
      label: common.playAgain(),
      run: () => handle && play(game.choiceOf(handle.snapshot())),
    },
    form: (close) =>
      handle && {
        initial: game.choiceOf(handle.snapshot()),
        onStart(choice) {
          play(choice);
          close();
        },
        onClose: close,
      },
  };
}
