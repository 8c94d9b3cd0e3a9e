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
            Your games
          </LinkButton>
          <LinkButton href="/stats" look="quiet">
            Statistics
          </LinkButton>
          <LinkButton href="/settings" look="quiet">
            Settings
          </LinkButton>
        </div>
        <LinkButton href="/tables">Play online</LinkButton>
      </Header>
      <main className={styles.home}>
        <div className={styles.welcome}>
          <h1>Something is hidden. Find it.</h1>
          <p>Play alone, with a friend, or against a computer that shows you how it thinks.</p>
        </div>
        <div className={styles.shelf}>
          <MastermindBox />
          <MinesweeperBox />
          <OkeyBox />
        </div>
        <Dailies />
      </main>
      <footer className={styles.footer}>
        Mastermind was invented by Mordecai Meirowitz. Pegbox is not affiliated with the games’
        trademark owners.
      </footer>
    </>
  );
}
