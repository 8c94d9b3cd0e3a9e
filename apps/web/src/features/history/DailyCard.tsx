import { t } from "@pegbox/messages/web-contests";
import type { Store } from "@pegbox/play";
import type { ContestFamily } from "@pegbox/play/catalogue";
import { type DailyStanding, dailyStanding, describeStreak } from "@pegbox/play/features/dailies";
import { type ReactNode, useCallback } from "react";
import type { ContestBox } from "../../frame/box.ts";
import { useLoaded } from "../../frame/useLoaded.ts";
import type { ContestEntry } from "../../frame/webGame.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import { CalendarButton } from "./CalendarButton.tsx";
import styles from "./DailyCard.module.css";
import { ShareResult } from "./ShareResult.tsx";

interface DailyCardProps {
  readonly family: ContestFamily;
  readonly game: ContestEntry;
  readonly words: ContestBox["daily"];
}

export function DailyCard({ family, game, words }: DailyCardProps): ReactNode {
  const loaded = useLoaded(
    useCallback(
      async (store: Store) => {
        const contests = await game.contests();
        return { contests, standing: await dailyStanding(store, contests.daily) };
      },
      [game],
    ),
  );
  const { attempt, streak }: Partial<DailyStanding> = loaded?.ok ? loaded.value.standing : {};
  return (
    <Card title={words.title}>
      <div className={styles.daily}>
        <div>
          <p>{attempt ? t.result({ result: attempt.result }) : words.blurb}</p>
          <Note>{streak?.longest ? describeStreak(streak) : t.noStreak()}</Note>
        </div>
        <LinkButton href={`/${family}?daily`} look={attempt?.over ? "plain" : "primary"}>
          {attempt?.over ? words.see : attempt ? words.goOn : words.play}
        </LinkButton>
        {loaded?.ok && <ShareResult {...loaded.value} />}
        {loaded?.ok && <CalendarButton contests={loaded.value.contests} />}
      </div>
    </Card>
  );
}
