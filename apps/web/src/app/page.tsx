import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-pages";
import type { ReactNode } from "react";
import { Dailies } from "../features/history/Dailies.tsx";
import { Header } from "../frame/Header.tsx";
import { MastermindBox } from "../games/mastermind/MastermindBox.tsx";
import { MinesweeperBox } from "../games/minesweeper/MinesweeperBox.tsx";
import { OkeyBox } from "../games/okey/OkeyBox.tsx";
import { LinkButton } from "../ui/Button.tsx";
import styles from "./home.module.css";

export default function Home(): ReactNode {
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
        <div className={styles.shelf}>
          <MastermindBox />
          <MinesweeperBox />
          <OkeyBox />
        </div>
        <Dailies />
      </main>
      <footer className={styles.footer}>{t.credit()}</footer>
    </>
  );
}
