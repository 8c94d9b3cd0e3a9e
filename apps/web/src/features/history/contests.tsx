import type { GameTypes, Result } from "@pegbox/core";
import { t } from "@pegbox/messages/web-contests";
import type { Save, Store } from "@pegbox/play";
import { OWN_LINK, openChallenge, parseChallengeLink } from "@pegbox/play/features/challenges";
import { dailyStanding, localDate, openDaily, parseDate } from "@pegbox/play/features/dailies";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useCallback } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import type { Contests, GameContests, RibbonProps } from "../../frame/contests.ts";
import { useLoaded } from "../../frame/useLoaded.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { ShareResult } from "./ShareResult.tsx";

export function contestsOf(own: GameContests): Contests {
  const { daily, codec, runner } = own;

  async function open(query: URLSearchParams): Promise<Result<Save<GameTypes>>> {
    if (query.has("daily")) {
      const date = parseDate(query.get("daily") || localDate());
      return date.ok ? openDaily(browserStore, daily, runner, date.value) : date;
    }
    const link = parseChallengeLink(location.href);
    return link.ok ? openChallenge(browserStore, codec, link.value) : link;
  }

  function Ribbon({ handle, date }: RibbonProps): ReactNode {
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

  function DailyRibbon({
    handle,
    date,
    over,
  }: RibbonProps & { date: string; over: boolean }): ReactNode {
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
        {standing?.ok && <ShareResult contests={own} standing={standing.value} />}
      </>
    );
  }

  return { open, Ribbon };
}
