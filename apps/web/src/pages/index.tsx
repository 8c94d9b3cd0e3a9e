import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-pages";
import { CONTEST_FAMILIES, FAMILIES } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { DailyCard } from "../features/history/DailyCard.tsx";
import type { Boxes } from "../frame/box.ts";
import { GameBox } from "../frame/GameBox.tsx";
import { Header } from "../frame/Header.tsx";
import { box as mastermind } from "../games/mastermind/box.tsx";
import { box as minesweeper } from "../games/minesweeper/box.tsx";
import { box as okey } from "../games/okey/box.tsx";
import { box as okey101 } from "../games/okey101/box.tsx";
import { GAMES } from "../games.ts";
import { LinkButton } from "../ui/Button.tsx";
import styles from "./home.module.css";

/** Apart from the list of games, so that no other page carries them. */
const BOXES: Boxes = { mastermind, minesweeper, okey, okey101 };

export default function Home(): ReactNode {
  const boxes = FAMILIES.map((family) => (
    <GameBox key={family} family={family} box={BOXES[family]} />
  ));
  const dailies = CONTEST_FAMILIES.map((family) => (
    <DailyCard key={family} family={family} game={GAMES[family]} words={BOXES[family].daily} />
  ));
  return (
    <>
      <Header>
        <div className={styles.ways}>
          <LinkButton href="/history" look="quiet">
            {web.yourGames()}
          </LinkButton>
          <LinkButton href="/stats" look="quiet">
            {web.statistics()}
          </LinkButton>
          <LinkButton href="/settings" look="quiet">
            {web.settings()}
          </LinkButton>
        </div>
        <LinkButton href="/tables">{web.playOnline()}</LinkButton>
      </Header>
      <main className={styles.home}>
        <div className={styles.welcome}>
          <h1>{t.headline()}</h1>
          <p>{t.welcome()}</p>
        </div>
        <div className={styles.boxes}>{boxes}</div>
        <div id="dailies" className={styles.dailies}>
          {dailies}
        </div>
      </main>
      <footer className={styles.footer}>{t.credit()}</footer>
    </>
  );
}
