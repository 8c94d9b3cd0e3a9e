import type { GameTypes, Result } from "@pegbox/core";
import { t } from "@pegbox/messages/web-puzzles";
import type { JobRunner, Jobs, MatchHandle, Save, Store } from "@pegbox/play";
import {
  type ChallengeCodec,
  OWN_LINK,
  openChallenge,
  parseChallengeLink,
} from "@pegbox/play/features/challenges";
import {
  type Daily,
  dailyStanding,
  localDate,
  openDaily,
  parseDate,
} from "@pegbox/play/features/dailies";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useCallback } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { useLoaded } from "../../frame/useLoaded.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { ShareResult } from "./ShareResult.tsx";

interface RibbonProps<T extends GameTypes> {
  readonly handle: MatchHandle<T>;
  /** A daily's date. A challenge has none. */
  readonly date: string | undefined;
}

/** What a game's page loads only when it is asked for a daily or a challenge. */
export interface Puzzles<T extends GameTypes> {
  openPuzzle(query: URLSearchParams): Promise<Result<Save<T>>>;
  Ribbon(props: RibbonProps<T>): ReactNode;
}

export function puzzlesOf<T extends GameTypes, J extends Jobs, Puzzle>(
  daily: Daily<T, J>,
  codec: ChallengeCodec<T, Puzzle>,
  runner: JobRunner<J>,
): Puzzles<T> {
  async function openPuzzle(query: URLSearchParams): Promise<Result<Save<T>>> {
    if (query.has("daily")) {
      const date = parseDate(query.get("daily") || localDate());
      return date.ok ? openDaily(browserStore, daily, runner, date.value) : date;
    }
    const link = parseChallengeLink(location.href);
    return link.ok ? openChallenge(browserStore, codec, link.value) : link;
  }

  function Ribbon({ handle, date }: RibbonProps<T>): ReactNode {
    const { status, help } = useObserved(handle);
    if (date !== undefined) return <DailyRibbon handle={handle} date={date} over={status.over} />;
    return (
      <>
        <p>{help.includes(OWN_LINK) ? t.ownChallenge() : t.friendsChallenge()}</p>
        {status.over && (
          <LinkButton href={`/challenge?game=${codec.name}`}>{t.sendBack()}</LinkButton>
        )}
      </>
    );
  }

  function DailyRibbon({ handle, date, over }: RibbonProps<T> & { over: boolean }): ReactNode {
    const standing = useLoaded(
      useCallback(
        async (store: Store) => {
          if (over) await handle.settled();
          return dailyStanding(store, daily, date);
        },
        [handle, date, over],
      ),
    );
    const offDay = standing?.ok && !standing.value.onTime;
    return (
      <>
        <p>{offDay ? t.offDayDaily({ date }) : t.daily({ date })}</p>
        {standing?.ok && <ShareResult {...standing.value} />}
      </>
    );
  }

  return { openPuzzle, Ribbon };
}
