import type { GameTypes } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import {
  type Action,
  createSignal,
  type Jobs,
  type KeyHelp,
  type MatchHandle,
  type Save,
} from "@pegbox/play";
import { createPaceKey, lastPace, PAUSES, type Pace } from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { type ComponentType, type ReactNode, useEffect } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { LocalPage } from "../../frame/LocalPage.tsx";
import { type ChosenGame, useChosenMatch } from "../../frame/useChosenMatch.ts";
import { useKeys } from "../../frame/useKeys.ts";
import { Button } from "../../ui/Button.tsx";
import type { NewGameProps } from "../../ui/FieldsDialog.tsx";
import styles from "./Room.module.css";

export interface MatchProps<T extends GameTypes> {
  readonly handle: MatchHandle<T>;
  /** Offered once the match is over. */
  readonly again?: Action | undefined;
  /** Hears that the last B began the name of a blue tile. */
  readonly onBlue?: (() => void) | undefined;
}

export interface HelpProps {
  /** The page's own, which follow the game's. */
  readonly keys: readonly KeyHelp[];
  /** Stands after the first lesson. */
  readonly children?: ReactNode;
  onClose(): void;
}

export interface NewMatchProps<Choice> extends NewGameProps<Choice> {
  onLearn(): void;
}

export interface TileGame<T extends GameTypes, J extends Jobs, Choice>
  extends ChosenGame<T, J, Choice> {
  readonly title: string;
  guided(): Save<T>;
  readonly Match: ComponentType<MatchProps<T>>;
  readonly Help: ComponentType<HelpProps>;
  readonly NewGame: ComponentType<NewMatchProps<Choice>>;
}

const chosenPace = createSignal<Pace>("normal");
const paceKey = createPaceKey(chosenPace, browserStore);

/** How the bots' pauses are scaled now. */
export function pace(): number {
  return PAUSES[chosenPace.snapshot()];
}

const OWN_KEYS = [
  { keys: "B", does: t.keyPace() },
  { keys: "N", does: common.newGame() },
];

/** A game of tiles on this device: the match, the bots' pace, and the ways to start another. */
export function LocalTileGame<T extends GameTypes, J extends Jobs, Choice>({
  game,
}: {
  game: TileGame<T, J, Choice>;
}): ReactNode {
  const { handle, start, again, form } = useChosenMatch(game);
  const chosen = useObserved(chosenPace);
  useEffect(() => {
    const first = chosenPace.snapshot();
    // A new deal can show before the store answers, and the player may have chosen by then.
    void lastPace.recall(browserStore).then((usual) => {
      if (chosenPace.snapshot() === first) chosenPace.set(usual);
    });
  }, []);

  useKeys((key) => {
    const asked = key.toLowerCase() === "b";
    if (asked) paceKey.press();
    return asked;
  });

  function learn(close: () => void): void {
    start(game.guided());
    close();
  }

  return (
    <LocalPage
      title={game.title}
      tools={
        <Button look="quiet" onClick={paceKey.press}>
          <span className={styles.pace}>
            <span>{t.paceLabel()}</span> {table.pace({ pace: chosen })}
          </span>
        </Button>
      }
      help={(close) => (
        <game.Help keys={OWN_KEYS} onClose={close}>
          <Button onClick={() => learn(close)}>{t.playGuided()}</Button>
        </game.Help>
      )}
      newGame={(close) => {
        const props = form(close);
        return props && <game.NewGame {...props} onLearn={() => learn(close)} />;
      }}
    >
      {handle !== null && <game.Match handle={handle} onBlue={paceKey.takeBack} again={again} />}
    </LocalPage>
  );
}
