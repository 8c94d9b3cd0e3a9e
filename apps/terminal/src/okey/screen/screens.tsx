import type { Action } from "@pegbox/play";
import { checkChoice, choiceOf, lastChoice, lastPace, nextPace } from "@pegbox/play/okey";
import { useObserved } from "@pegbox/play/react";
import type { ReactElement } from "react";
import type { Screens } from "../../frame/game.ts";
import type { House } from "../../frame/house.ts";
import { Form } from "../../frame/screen/Form.tsx";
import { useLeaving } from "../../frame/screen/leaving.ts";
import { Reader } from "../../frame/screen/Reader.tsx";
import { type Match, openMatch, startMatch } from "../match.ts";
import { fieldsOf, type Order } from "./fields.ts";
import { Game } from "./Game.tsx";
import { lessons } from "./prose.ts";

export const screens: Screens = {
  play: async (house, opening) => (
    <LocalGame house={house} match={await openMatch(house, opening)} />
  ),
  newGame,
  howToPlay: () => <Reader title="How to play Okey" prose={lessons} />,
};

/** A match on this machine, with the bots' pace and the ways to another. */
function LocalGame({ house, match }: { house: House; match: Match }): ReactElement {
  const { leaveFor, toMenu } = useLeaving(match);
  const pace = useObserved(match.pace);
  const again = async (): Promise<ReactElement> => (
    <LocalGame
      house={house}
      match={await startMatch(house, choiceOf(match.sitting.snapshot()), pace)}
    />
  );

  function changePace(): void {
    match.pace.set(nextPace(pace));
    void lastPace.remember(house.store, nextPace(pace));
  }

  const exits: Action[] = [
    { key: "b", label: `Bots: ${pace}`, run: changePace },
    { key: "Escape", label: "Menu", run: toMenu },
    { key: "n", label: "New game", run: leaveFor(() => newGame(house)) },
  ];
  const { sitting, thinker } = match;
  return (
    <Game
      sitting={sitting}
      thinker={thinker}
      again={{ key: "Enter", label: "Play again", run: leaveFor(again) }}
      exits={exits}
    />
  );
}

async function newGame(house: House): Promise<ReactElement> {
  async function start({ guided, ...choice }: Order): Promise<ReactElement> {
    if (!guided) await lastChoice.remember(house.store, choice);
    const pace = await lastPace.recall(house.store);
    const match = await startMatch(house, guided ? "guide" : choice, pace);
    return <LocalGame house={house} match={match} />;
  }
  return (
    <Form
      title="New game of Okey"
      initial={{ ...(await lastChoice.recall(house.store)), guided: false }}
      fieldsOf={fieldsOf}
      check={checkChoice}
      start={start}
    />
  );
}
