import type { GameTypes, Result } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { t as form } from "@pegbox/messages/okey-form";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import type { Action, Jobs, MatchSnapshot, Preference } from "@pegbox/play";
import { choiceField, type Field, type FormStyle, mapField } from "@pegbox/play/frame/options";
import { createPaceKey, lastPace } from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useMemo } from "react";
import type { AppServices } from "../../../frame/app.ts";
import type { Screens } from "../../../frame/game.ts";
import { Form } from "../../../frame/screen/Form.tsx";
import { useLeaving } from "../../../frame/screen/leaving.ts";
import { type Prose, Reader } from "../../../frame/screen/Reader.tsx";
import type { LocalMatch, LocalMatches } from "../localMatches.ts";
import type { GameProps } from "./TilePage.tsx";

interface TileGame<T extends GameTypes, J extends Jobs, Choice> extends LocalMatches<T, J, Choice> {
  readonly words: {
    readonly howToPlay: string;
    readonly newGame: string;
    readonly matchAbout: string;
  };
  readonly lessons: Prose;
  readonly lastChoice: Preference<Choice>;
  Game(props: GameProps<T, J>): ReactElement;
  matchFields(choice: Choice, style: FormStyle): Field<Choice>[];
  checkChoice(choice: Choice): Result<Choice>;
  choiceOf(snapshot: MatchSnapshot<T>): Choice;
}

/** What the new-game form sets. The guided hand brings its own table. */
interface Order<Choice> {
  readonly choice: Choice;
  readonly guided: boolean;
}

/** The form, the match on this machine and the lessons, for a game of tiles. */
export function tileScreens<T extends GameTypes, J extends Jobs, Choice>(
  game: TileGame<T, J, Choice>,
): Screens {
  /** With the bots' pace, and the ways to another match. */
  function LocalGame({ app, match }: { app: AppServices; match: LocalMatch<T, J> }): ReactElement {
    const { handle, runner } = match;
    const { leaveFor, toMenu } = useLeaving(match);
    const pace = useObserved(match.pace);
    const paceKey = useMemo(() => createPaceKey(match.pace, app.store), [match, app]);
    async function again(): Promise<ReactElement> {
      const next = await game.startMatch(app, game.choiceOf(handle.snapshot()), pace);
      return <LocalGame app={app} match={next} />;
    }
    const exits: Action[] = [
      { key: "b", label: t.botsPace({ pace: table.pace({ pace }) }), run: paceKey.press },
      { key: "Escape", label: common.menu(), run: toMenu },
      { key: "n", label: common.newGame(), run: leaveFor(() => newGame(app)) },
    ];
    return (
      <game.Game
        handle={handle}
        runner={runner}
        again={{ key: "Enter", label: common.playAgain(), run: leaveFor(again) }}
        exits={exits}
        onBlue={paceKey.takeBack}
      />
    );
  }

  function fieldsOf({ choice, guided: current }: Order<Choice>): Field<Order<Choice>>[] {
    const kind = choiceField(form.game(), [false, true], current, (guided) => ({
      label: form.gameValue({ guided }),
      about: guided ? form.gameAbout({ guided }) : game.words.matchAbout,
      value: { choice, guided },
    }));
    const match = current ? [] : game.matchFields(choice, "short");
    return [
      kind,
      ...match.map((field) => mapField(field, (made) => ({ choice: made, guided: false }))),
    ];
  }

  async function newGame(app: AppServices): Promise<ReactElement> {
    async function start({ guided, choice }: Order<Choice>): Promise<ReactElement> {
      if (!guided) await game.lastChoice.remember(app.store, choice);
      const pace = await lastPace.recall(app.store);
      const match = await game.startMatch(app, guided ? "guide" : choice, pace);
      return <LocalGame app={app} match={match} />;
    }
    return (
      <Form
        title={game.words.newGame}
        initial={{ choice: await game.lastChoice.recall(app.store), guided: false }}
        fieldsOf={fieldsOf}
        check={({ choice }) => game.checkChoice(choice)}
        start={start}
      />
    );
  }

  return {
    play: async (app, source) => <LocalGame app={app} match={await game.openMatch(app, source)} />,
    newGame,
    howToPlay: () => <Reader title={game.words.howToPlay} prose={game.lessons} />,
  };
}
