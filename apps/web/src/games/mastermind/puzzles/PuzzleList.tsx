import { PRESET_NAMES, PRESETS, type PresetName, palette } from "@pegbox/core/mastermind";
import { LEVELS } from "@pegbox/core/mastermind/deduction";
import { dayOfYear } from "@pegbox/messages";
import { t as web } from "@pegbox/messages/mastermind-puzzle-web";
import { t } from "@pegbox/messages/mastermind-puzzles";
import { freshSeed } from "@pegbox/play";
import { rulesTitle } from "@pegbox/play/games/mastermind";
import {
  describeBoard,
  type Listed,
  loadOverview,
  type Overview,
  puzzleTitle,
  STANDING_MARKS,
} from "@pegbox/play/games/mastermind/puzzles";
import { type ReactNode, useState } from "react";
import { CardsPage } from "../../../frame/CardsPage.tsx";
import { useLoaded } from "../../../frame/useLoaded.ts";
import { LinkButton } from "../../../ui/Button.tsx";
import { Card, Note } from "../../../ui/Card.tsx";
import { Choices } from "../../../ui/Fields.tsx";
import { SiteLink } from "../../../ui/SiteLink.tsx";
import { addressOf } from "./address.ts";
import styles from "./PuzzleList.module.css";

export function PuzzleList(): ReactNode {
  const loaded = useLoaded(loadOverview);
  return (
    <CardsPage title={t.puzzles()}>
      {loaded?.ok && (
        <>
          <Ladder {...loaded.value} />
          <Dailies {...loaded.value} />
          <NewPuzzle {...loaded.value} />
        </>
      )}
    </CardsPage>
  );
}

function Ladder({ rungs, solved, next }: Overview): ReactNode {
  return (
    <Card title={t.ladder()}>
      <p>{next === undefined ? web.allSolved() : t.introduction()}</p>
      <div className={styles.buttons}>
        {next !== undefined && (
          <LinkButton look="primary" href={addressOf(next.choice)}>
            {web.start({ begun: solved > 0, rung: next.choice.rung })}
          </LinkButton>
        )}
        <span>{t.ladderSolved({ solved, rungs: rungs.length })}</span>
      </div>
      {LEVELS.map((level) => (
        <section key={level} className={styles.level}>
          <h3>{t.level({ level })}</h3>
          <Note>{t.levelAbout({ level })}</Note>
          <ol className={styles.rungs}>
            {rungs
              .filter((rung) => rung.level === level)
              .map((rung) => (
                <Tile key={rung.choice.rung} listed={rung} label={String(rung.choice.rung)} />
              ))}
          </ol>
        </section>
      ))}
      <Note>{t.legend()}</Note>
    </Card>
  );
}

function Dailies({ dailies: [today, ...earlier] }: Overview): ReactNode {
  return (
    <Card title={t.daily()}>
      <p>{web.dailyAbout()}</p>
      {today !== undefined && (
        <div className={styles.buttons}>
          <LinkButton href={addressOf(today.choice)}>
            {web.playDaily({ solved: today.standing !== "open" })}
          </LinkButton>
          <span>{web.listed({ title: t.level(today), standing: t.standing(today) })}</span>
        </div>
      )}
      <ol className={styles.days}>
        {earlier.map((daily) => (
          <Tile key={daily.choice.date} listed={daily} label={dayOfYear(daily.choice.date)} />
        ))}
      </ol>
    </Card>
  );
}

function Tile({ listed, label }: { listed: Listed; label: string }): ReactNode {
  const { choice, standing } = listed;
  return (
    <li>
      <SiteLink
        href={addressOf(choice)}
        className={styles.tile}
        data-standing={standing}
        aria-label={web.listed({ title: puzzleTitle(choice), standing: t.standing(listed) })}
      >
        {label}
        <span data-mark={STANDING_MARKS[standing]} />
      </SiteLink>
    </li>
  );
}

function NewPuzzle({ unfinished }: Overview): ReactNode {
  const [preset, setPreset] = useState<PresetName>("original");
  return (
    <Card title={t.endless()}>
      <Choices<PresetName>
        label={web.rules()}
        options={PRESET_NAMES.map((value) => ({ value, label: rulesTitle(PRESETS[value]) }))}
        note={describeBoard(PRESETS[preset], palette(PRESETS[preset]))}
        value={preset}
        onChange={setPreset}
      />
      <div className={styles.buttons}>
        {LEVELS.map((level) => (
          <LinkButton
            key={level}
            href={addressOf({ type: "random", board: PRESETS[preset], level, seed: freshSeed() })}
          >
            {t.level({ level })}
          </LinkButton>
        ))}
        {unfinished !== null && <LinkButton href={addressOf(unfinished)}>{t.resume()}</LinkButton>}
      </div>
    </Card>
  );
}
