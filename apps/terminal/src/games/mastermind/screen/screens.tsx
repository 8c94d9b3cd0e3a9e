import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/mastermind-terminal";
import { checkChoice, choiceOf, lastChoice, type MatchChoice } from "@pegbox/play/games/mastermind";
import { practiceAfter } from "@pegbox/play/games/mastermind/history";
import type { ReactElement } from "react";
import type { AppServices } from "../../../frame/app.ts";
import type { Screens } from "../../../frame/game.ts";
import { Form } from "../../../frame/screen/Form.tsx";
import { useLeaving } from "../../../frame/screen/leaving.ts";
import { Reader } from "../../../frame/screen/Reader.tsx";
import { type Match, openMatch, type PracticeDeal, startMatch, startPractice } from "../match.ts";
import { fieldsOf } from "./fields.ts";
import { Game } from "./Game.tsx";
import { lessons } from "./lessons.ts";

const PACE = 1;

export const screens: Screens = {
  play: async (app, source) => gamePage(app, await openMatch(app, source, PACE)),
  newGame,
  howToPlay: () => <Reader title={t.howToPlay()} prose={lessons} />,
};

function gamePage(app: AppServices, match: Match): ReactElement {
  return <LocalGame app={app} match={match} />;
}

export async function practicePage(app: AppServices, deal: PracticeDeal): Promise<ReactElement> {
  return gamePage(app, await startPractice(app, deal, PACE));
}

function LocalGame({ app, match }: { app: AppServices; match: Match }): ReactElement {
  const { leaveFor, toMenu } = useLeaving(match);
  const { rules } = match.handle.snapshot().view;
  const options = { pace: PACE, ownFeedback: match.ownFeedback };
  const playAgain = (): ReactElement =>
    gamePage(app, startMatch(app, choiceOf(match.handle.snapshot()), options));
  return (
    <Game
      match={match}
      again={{ key: "Enter", label: common.playAgain(), run: leaveFor(playAgain) }}
      menu={toMenu}
      practise={(rows) =>
        leaveFor(() => practicePage(app, (runner) => practiceAfter(runner, rules, rows)))()
      }
      newGame={leaveFor(() => newGame(app))}
    />
  );
}

async function newGame(app: AppServices): Promise<ReactElement> {
  async function start(choice: MatchChoice): Promise<ReactElement> {
    await lastChoice.remember(app.store, choice);
    return gamePage(app, startMatch(app, choice, { pace: PACE }));
  }
  return (
    <Form
      title={t.newGame()}
      initial={await lastChoice.recall(app.store)}
      fieldsOf={fieldsOf}
      check={checkChoice}
      start={start}
    />
  );
}
