import type { Mastermind } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-web";
import type { Action, MatchHandle } from "@pegbox/play";
import {
  actionsOf,
  createMastermindScreen,
  type MastermindScreen,
  pressKey,
} from "@pegbox/play/games/mastermind";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useCallback } from "react";
import { GameLayout } from "../../frame/GameLayout.tsx";
import { useKeys } from "../../frame/useKeys.ts";
import { useScreen } from "../../frame/useScreen.ts";
import { Warning } from "../../frame/Warning.tsx";
import { ActionButton } from "../../ui/Button.tsx";
import { Board } from "./board/Board.tsx";
import { runner } from "./jobRunner.ts";
import { MatchCard } from "./panels/MatchCard.tsx";
import { OddsCard } from "./panels/OddsCard.tsx";
import { ReviewCard } from "./panels/ReviewCard.tsx";
import { StatusLine } from "./panels/StatusLine.tsx";

interface MastermindGameProps {
  readonly handle: MatchHandle<Mastermind>;
  /** What the board offers when the match is over. */
  readonly again: Action | undefined;
}

/** A match being played, wherever it runs. */
export function MastermindGame({ handle, again }: MastermindGameProps): ReactNode {
  const screen = useScreen(useCallback(() => createMastermindScreen(handle, runner), [handle]));
  return screen && <Table screen={screen} again={again} />;
}

function Table({
  screen,
  again: offered,
}: {
  screen: MastermindScreen;
  again: Action | undefined;
}): ReactNode {
  const viewModel = useObserved(screen);
  const actions = actionsOf(screen, viewModel);
  const again = viewModel.task === "over" ? offered : undefined;
  const submit = actions.find(({ key }) => key === "Enter") ?? again;

  useKeys((key) => {
    if (key !== "Enter" || again === undefined) return pressKey(screen, key);
    again.run();
    return true;
  });

  return (
    <>
      <Warning text={viewModel.snapshot.warning} />
      <GameLayout
        status={<StatusLine viewModel={viewModel} />}
        board={<Board screen={screen} viewModel={viewModel} submit={submit} />}
        actions={actions
          .filter((action) => action !== submit)
          .map((action) => <ActionButton key={action.key} action={action} />)}
        about={<MatchCard viewModel={viewModel} />}
        coachCue={viewModel.review ? t.seeReview() : viewModel.outlook && t.seeOdds()}
        coach={
          viewModel.review === null ? (
            <OddsCard viewModel={viewModel} />
          ) : (
            <ReviewCard viewModel={viewModel} review={viewModel.review} />
          )
        }
      />
    </>
  );
}
