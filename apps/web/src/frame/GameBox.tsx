import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-pages";
import type { ReactNode } from "react";
import styles from "./GameBox.module.css";

interface GameBoxProps {
  readonly title: string;
  readonly href: string;
  readonly blurb: string;
  /** A glimpse of the game, for the lid. */
  readonly children: ReactNode;
  /** Other ways to begin. The ways to play with others are the same for every game. */
  readonly links: readonly { readonly href: string; readonly label: string }[];
}

/** A game on the home page. The whole lid starts it. */
export function GameBox({ title, href, blurb, children, links }: GameBoxProps): ReactNode {
  const game = href.slice(1);
  const shared = [
    { href: `/tables?game=${game}`, label: t.online() },
    ...(["mastermind", "minesweeper"].includes(game)
      ? [{ href: `/challenge?game=${game}`, label: web.challenge() }]
      : []),
    { href: `/history?game=${game}`, label: web.yourGames() },
  ];
  return (
    <article className={styles.box}>
      <div className={styles.lid}>
        <div className={styles.art} aria-hidden="true">
          {children}
        </div>
        <h2>{title}</h2>
        <p>{blurb}</p>
        <a href={href} className={styles.play}>
          {web.playGame({ game: title })}
        </a>
      </div>
      <div className={styles.links}>
        <Links links={links} />
        <Links links={shared} />
      </div>
    </article>
  );
}

function Links({ links }: Pick<GameBoxProps, "links">): ReactNode {
  return (
    <ul>
      {links.map(({ href, label }) => (
        <li key={href}>
          <a href={href}>{label}</a>
        </li>
      ))}
    </ul>
  );
}
