import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-pages";
import { FAMILIES, PUZZLE_FAMILIES } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { DailyCard } from "../features/history/DailyCard.tsx";
import { GameBox } from "../frame/GameBox.tsx";
import { Header } from "../frame/Header.tsx";
import { GAMES } from "../games.ts";
import { LinkButton } from "../ui/Button.tsx";
import styles from "./home.module.css";

export default async function Home(): Promise<ReactNode> {
  const boxes = FAMILIES.map(async (family) => {
    const { box } = await GAMES[family].box();
    return <GameBox key={family} family={family} box={box} />;
  });
  const dailies = PUZZLE_FAMILIES.map(async (family) => {
    const { box } = await GAMES[family].box();
    return <DailyCard key={family} family={family} game={GAMES[family].entry} words={box.daily} />;
  });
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
        <div className={styles.boxes}>{await Promise.all(boxes)}</div>
        <div id="dailies" className={styles.dailies}>
          {await Promise.all(dailies)}
        </div>
      </main>
      <footer className={styles.footer}>{t.credit()}</footer>
    </>
  );
}
