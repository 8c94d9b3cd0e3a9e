"use client";

import { t } from "@pegbox/messages/web-puzzles";
import type { Store } from "@pegbox/play";
import { type DailyStanding, dailyStanding, describeStreak } from "@pegbox/play/features/dailies";
import { mastermindDaily } from "@pegbox/play/games/mastermind/history";
import { minesweeperDaily } from "@pegbox/play/games/minesweeper/history";
import type { ReactNode } from "react";
import { useLoaded } from "../../frame/useLoaded.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import styles from "./Dailies.module.css";
import { ShareResult } from "./ShareResult.tsx";

interface DailyCardProps {
  readonly title: string;
  readonly href: string;
  readonly blurb: string;
  look(store: Store): Promise<DailyStanding>;
}

const DAILIES: readonly DailyCardProps[] = [
  {
    title: "Today’s code",
    href: "/mastermind?daily",
    blurb: "One Mastermind code a day, the same for everyone.",
    look: (store) => dailyStanding(store, mastermindDaily),
  },
  {
    title: "Today’s minefield",
    href: "/minesweeper?daily",
    blurb: "One Minesweeper board a day, and it needs no guess.",
    look: (store) => dailyStanding(store, minesweeperDaily),
  },
];

export function Dailies(): ReactNode {
  return (
    <div id="dailies" className={styles.dailies}>
      {DAILIES.map((daily) => (
        <DailyCard key={daily.href} {...daily} />
      ))}
    </div>
  );
}

function DailyCard({ title, href, blurb, look }: DailyCardProps): ReactNode {
  const loaded = useLoaded(look);
  const { attempt, streak }: Partial<DailyStanding> = loaded?.ok ? loaded.value : {};
  const verb = attempt?.over ? "See" : attempt ? "Go on with" : "Play";
  return (
    <Card title={title}>
      <div className={styles.daily}>
        <div>
          <p>{attempt ? t.result({ result: attempt.result }) : blurb}</p>
          <Note>{streak?.longest ? describeStreak(streak) : t.noStreak()}</Note>
        </div>
        <LinkButton href={href} look={attempt?.over ? "plain" : "primary"}>
          {verb} {title.toLowerCase()}
        </LinkButton>
        {loaded?.ok && <ShareResult {...loaded.value} />}
      </div>
    </Card>
  );
}
