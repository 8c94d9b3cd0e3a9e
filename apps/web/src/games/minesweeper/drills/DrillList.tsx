import { t } from "@pegbox/messages/minesweeper-drills";
import {
  DRILL_KINDS,
  type DrillKind,
  describeBest,
  drillAbout,
  drillTitle,
  readDrillTimes,
} from "@pegbox/play/games/minesweeper/drills";
import type { ReactNode } from "react";
import { CardsPage } from "../../../frame/CardsPage.tsx";
import { useLoaded } from "../../../frame/useLoaded.ts";
import { SiteLink } from "../../../ui/SiteLink.tsx";
import { Patch } from "../Patch.tsx";
import styles from "./Drills.module.css";

/** A glimpse of each. */
const PATCHES: Readonly<Record<DrillKind, readonly string[]>> = {
  "1-1": ["....", "11.."],
  "1-2": ["...F", ".12."],
  "1-2-1": [".F.F.", ".121."],
  "1-2-2-1": [".FF.", "1221"],
  reduction: ["...", "232", "1F1"],
  count: ["1F2.", "112."],
  mixed: [".....", "11211"],
  missed: ["..X.", "1121"],
};

export function DrillList(): ReactNode {
  const times = useLoaded(readDrillTimes);
  return (
    <CardsPage title={t.title()} wide>
      <p className={styles.introduction}>{t.introduction()}</p>
      <ul className={styles.list}>
        {DRILL_KINDS.map((kind) => (
          <li key={kind}>
            <div aria-hidden="true">
              <Patch rows={PATCHES[kind]} />
            </div>
            <h2>
              <SiteLink href={`/minesweeper/drill?name=${kind}`}>{drillTitle(kind)}</SiteLink>
            </h2>
            <p>{drillAbout(kind)}</p>
            <p className={styles.best}>{times?.ok && describeBest(times.value, kind)}</p>
          </li>
        ))}
      </ul>
    </CardsPage>
  );
}
