import { t as common } from "@pegbox/messages/common";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import type { Action } from "@pegbox/play";
import {
  checkChoice,
  choiceOf,
  createPaceKey,
  lastChoice,
  lastPace,
} from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useMemo } from "react";
import type { AppServices } from "../../../frame/app.ts";
import type { Screens } from "../../../frame/game.ts";
import { Form } from "../../../frame/screen/Form.tsx";
import { useLeaving } from "../../../frame/screen/leaving.ts";
import { Reader } from "../../../frame/screen/Reader.tsx";
import { type Match, openMatch, startMatch } from "../match.ts";
import { fieldsOf, type Order } from "./fields.ts";
import { Game } from "./Game.tsx";
import { lessons } from "./prose.ts";

export const screens: Screens = {
  play: async (app, source) => <LocalGame app={app} match={await openMatch(app, source)} />,
  newGame,
  howToPlay: () => <Reader title={t.howToPlay()} prose={lessons} />,
};

/** A match on this machine, with the bots' pace and the ways to another. */
function LocalGame({ app, match }: { app: AppServices; match: Match }): ReactElement {
  const { leaveFor, toMenu } = useLeaving(match);
  const pace = useObserved(match.pace);
  const paceKey = useMemo(() => createPaceKey(match.pace, app.store), [match, app]);
  const again = async (): Promise<ReactElement> => (
    <LocalGame app={app} match={await startMatch(app, choiceOf(match.handle.snapshot()), pace)} />
  );

  const exits: Action[] = [
    { key: "b", label: t.botsPace({ pace: table.pace({ pace }) }), run: paceKey.press },
    { key: "Escape", label: common.menu(), run: toMenu },
    { key: "n", label: common.newGame(), run: leaveFor(() => newGame(app)) },
  ];
  const { handle, runner } = match;
  return (
    <Game
      handle={handle}
      runner={runner}
      again={{ key: "Enter", label: common.playAgain(), run: leaveFor(again) }}
      exits={exits}
      onBlue={paceKey.takeBack}
    />
  );
}

async function newGame(app: AppServices): Promise<ReactElement> {
  async function start({ guided, ...choice }: Order): Promise<ReactElement> {
    if (!guided) await lastChoice.remember(app.store, choice);
    const pace = await lastPace.recall(app.store);
    const match = await startMatch(app, guided ? "guide" : choice, pace);
    return <LocalGame app={app} match={match} />;
  }
  return (
    <Form
      title={t.newGame()}
      initial={{ ...(await lastChoice.recall(app.store)), guided: false }}
      fieldsOf={fieldsOf}
      check={checkChoice}
      start={start}
    />
  );
}
