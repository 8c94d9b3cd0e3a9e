import type { GameTypes } from "@pegbox/core";
import type { Save } from "@pegbox/play";
import type { ReactElement } from "react";
import type { ContestGame } from "../../../frame/historyGame.ts";
import type { App } from "../../../frame/plugins.ts";
import { BannerContext } from "../../../frame/screen/banner.ts";
import { useLeaving } from "../../../frame/screen/leaving.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { replayPage } from "./Replay.tsx";

interface ContestOptions {
  /** For the header. */
  readonly banner: string;
  /** What Enter leads to, once the match is over and saved. */
  readonly label: string;
  next(id: string): Promise<ReactElement>;
}

/** A daily or a challenge, on its game's own screen. */
export async function contestPage(
  app: App,
  game: ContestGame,
  save: Save<GameTypes>,
  { banner, label, next }: ContestOptions,
): Promise<ReactElement> {
  const Match = await game.loadContest();
  const { handle, runner } = game.seat(app, save);

  function Contest(): ReactElement {
    const { leaveFor, toMenu } = useLeaving(handle);
    const run = leaveFor(() => next(handle.snapshot().id));
    return (
      <BannerContext value={{ text: tone.accent(banner) }}>
        <Match
          handle={handle}
          runner={runner}
          store={app.store}
          next={{ key: "Enter", label, run }}
          replay={leaveFor(() =>
            replayPage(app, { family: game.codec.name, id: handle.snapshot().id }),
          )}
          leave={toMenu}
        />
      </BannerContext>
    );
  }

  return <Contest />;
}
