import type { Mastermind } from "@pegbox/core/mastermind";
import type { Action, Sitting } from "@pegbox/play";
import {
  actionsOf,
  createMastermindScreen,
  type MastermindScreen,
  pressKey,
} from "@pegbox/play/mastermind";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useCallback } from "react";
import { GameLayout } from "../frame/GameLayout.tsx";
import { useKeys } from "../frame/useKeys.ts";
import { useScreen } from "../frame/useScreen.ts";
import { Warning } from "../frame/Warning.tsx";
import { ActionButton } from "../ui/Button.tsx";
import { Board } from "./board/Board.tsx";
import { MatchCard } from "./panels/MatchCard.tsx";
import { OddsCard } from "./panels/OddsCard.tsx";
import { ReviewCard } from "./panels/ReviewCard.tsx";
import { StatusLine } from "./panels/StatusLine.tsx";
import { thinker } from "./thinker.ts";

interface MastermindGameProps {
  readonly sitting: Sitting<Mastermind>;
  /** What the board offers when the match is over. */
  readonly again: Action | undefined;
}

/** A match being played, wherever it runs. */
export function MastermindGame({ sitting, again }: MastermindGameProps): ReactNode {
  const screen = useScreen(useCallback(() => createMastermindScreen(sitting, thinker), [sitting]));
  return screen && <Table screen={screen} again={again} />;
}

function Table({
  screen,
  again: offered,
}: {
  screen: MastermindScreen;
  again: Action | undefined;
}): ReactNode {
  const picture = useObserved(screen);
  const actions = actionsOf(screen, picture);
  const again = picture.task === "over" ? offered : undefined;
  const submit = actions.find(({ key }) => key === "Enter") ?? again;

  useKeys((key) => {
    if (key !== "Enter" || again === undefined) return pressKey(screen, key);
    again.run();
    return true;
  });

  return (
    <>
      <Warning text={picture.scene.warning} />
      <GameLayout
        status={<StatusLine picture={picture} />}
        board={<Board screen={screen} picture={picture} submit={submit} />}
        actions={actions
          .filter((action) => action !== submit)
          .map((action) => <ActionButton key={action.key} action={action} />)}
        about={<MatchCard picture={picture} />}
        coachCue={picture.review ? "See the coach's review" : picture.outlook && "See the odds"}
        coach={
          picture.review === null ? (
            <OddsCard picture={picture} />
          ) : (
            <ReviewCard picture={picture} review={picture.review} />
          )
        }
      />
    </>
  );
}
