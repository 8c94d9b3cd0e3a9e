import { checkChoice, choiceOf, lastChoice, type MatchChoice } from "@pegbox/play/mastermind";
import type { ReactElement } from "react";
import type { Screens } from "../../frame/game.ts";
import type { House } from "../../frame/house.ts";
import { Form } from "../../frame/screen/Form.tsx";
import { useLeaving } from "../../frame/screen/leaving.ts";
import { Reader } from "../../frame/screen/Reader.tsx";
import { type Match, openMatch, startMatch } from "../match.ts";
import { fieldsOf } from "./fields.ts";
import { Game } from "./Game.tsx";
import { lessons } from "./lessons.ts";

const PACE = 1;

export const screens: Screens = {
  play: async (house, opening) => gamePage(house, await openMatch(house, opening, PACE)),
  newGame,
  howToPlay: () => <Reader title="How to play Mastermind" prose={lessons} />,
};

function gamePage(house: House, match: Match): ReactElement {
  return <LocalGame house={house} match={match} />;
}

function LocalGame({ house, match }: { house: House; match: Match }): ReactElement {
  const { leaveFor, toMenu } = useLeaving(match);
  const manner = { pace: PACE, ownFeedback: match.ownFeedback };
  const playAgain = (): ReactElement =>
    gamePage(house, startMatch(house, choiceOf(match.sitting.snapshot()), manner));
  return (
    <Game
      match={match}
      again={{ key: "Enter", label: "Play again", run: leaveFor(playAgain) }}
      menu={toMenu}
      newGame={leaveFor(() => newGame(house))}
    />
  );
}

async function newGame(house: House): Promise<ReactElement> {
  async function start(choice: MatchChoice): Promise<ReactElement> {
    await lastChoice.remember(house.store, choice);
    return gamePage(house, startMatch(house, choice, { pace: PACE }));
  }
  return (
    <Form
      title="New game of Mastermind"
      initial={await lastChoice.recall(house.store)}
      fieldsOf={fieldsOf}
      check={checkChoice}
      start={start}
    />
  );
}
