import type { Mastermind, Row } from "@pegbox/core/mastermind";
import { t as words } from "@pegbox/messages/mastermind-screen";
import { t } from "@pegbox/messages/mastermind-web";
import type { Action, MatchHandle } from "@pegbox/play";
import { actionFor } from "@pegbox/play/frame/keys";
import {
  actionsOf,
  createMastermindScreen,
  type MastermindScreen,
  pressKey,
  rowToRetry,
} from "@pegbox/play/games/mastermind";
import { useObserved } from "@pegbox/play/react";
import { lazy, type ReactNode, Suspense, useCallback } from "react";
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

const ReasonsCard = lazy(async () => ({
  default: (await import("./panels/ReasonsCard.tsx")).ReasonsCard,
}));

interface MastermindGameProps {
  readonly handle: MatchHandle<Mastermind>;
  /** What the board offers when the match is over. */
  readonly again: Action | undefined;
  /** Starts a practice game after these rows. */
  readonly practise?: (rows: readonly Row[]) => void;
}

/** A match being played, wherever it runs. */
export function MastermindGame({ handle, ...offers }: MastermindGameProps): ReactNode {
  const screen = useScreen(useCallback(() => createMastermindScreen(handle, runner), [handle]));
  return screen && <Table screen={screen} {...offers} />;
}

function Table({
  screen,
  again: offered,
  practise,
}: Omit<MastermindGameProps, "handle"> & { screen: MastermindScreen }): ReactNode {
  const viewModel = useObserved(screen);
  const actions = actionsOf(screen, viewModel);
  const again = viewModel.task === "over" ? offered : undefined;
  const submit = actionFor(actions, "Enter") ?? again;
  const row = rowToRetry(viewModel);
  const retries: Action[] =
    row === null || practise === undefined
      ? []
      : [
          {
            key: "z",
            label: words.retryRow({ row: row + 1 }),
            run: () => practise(viewModel.round.rows.slice(0, row)),
          },
        ];

  useKeys((key) => {
    const offer = actionFor(again ? [again, ...retries] : retries, key);
    if (offer === undefined) return pressKey(screen, key);
    offer.run();
    return true;
  });

  return (
    <>
      <Warning text={viewModel.snapshot.warning} />
      <GameLayout
        status={<StatusLine viewModel={viewModel} />}
        board={<Board screen={screen} viewModel={viewModel} submit={submit} />}
        actions={[...actions, ...retries]
          .filter((action) => action !== submit)
          .map((action) => <ActionButton key={action.key} action={action} />)}
        about={<MatchCard screen={screen} viewModel={viewModel} />}
        coachCue={viewModel.review ? t.seeReview() : viewModel.outlook && t.seeOdds()}
        coach={
          viewModel.review === null ? (
            <>
              <Suspense>
                {viewModel.reasons && (
                  <ReasonsCard reasons={viewModel.reasons} onShow={screen.showReason} />
                )}
              </Suspense>
              <OddsCard viewModel={viewModel} />
            </>
          ) : (
            <ReviewCard viewModel={viewModel} review={viewModel.review} />
          )
        }
      />
    </>
  );
}
