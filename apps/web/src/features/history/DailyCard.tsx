"use client";

import { t } from "@pegbox/messages/web-puzzles";
import type { Store } from "@pegbox/play";
import type { PuzzleFamily } from "@pegbox/play/catalogue";
import { type DailyStanding, dailyStanding, describeStreak } from "@pegbox/play/features/dailies";
import { type ReactNode, useCallback } from "react";
import type { PuzzleBox } from "../../frame/box.ts";
import { useLoaded } from "../../frame/useLoaded.ts";
import type { PuzzleEntry } from "../../frame/webGame.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import { CalendarButton } from "./CalendarButton.tsx";
import styles from "./DailyCard.module.css";
import { ShareResult } from "./ShareResult.tsx";

interface DailyCardProps {
  readonly family: PuzzleFamily;
  readonly game: PuzzleEntry;
  readonly words: PuzzleBox["daily"];
}

export function DailyCard({ family, game, words }: DailyCardProps): ReactNode {
  const loaded = useLoaded(
    useCallback(
      async (store: Store) => {
        const puzzles = await game.puzzles();
        return { puzzles, standing: await dailyStanding(store, puzzles.daily) };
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
        {loaded?.ok && <CalendarButton puzzles={loaded.value.puzzles} />}
      </div>
    </Card>
  );
}
