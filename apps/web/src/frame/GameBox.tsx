import type { ReactNode } from "react";
import styles from "./GameBox.module.css";

interface GameBoxProps {
  readonly title: string;
  readonly href: string;
  readonly blurb: string;
  /** A glimpse of the game, for the lid. */
  readonly children: ReactNode;
  /** Other ways in. */
  readonly links: readonly { readonly href: string; readonly label: string }[];
}

/** A game on the home page. The whole lid starts it. */
export function GameBox({ title, href, blurb, children, links }: GameBoxProps): ReactNode {
  return (
    <article className={styles.box}>
      <div className={styles.lid}>
        <div className={styles.art} aria-hidden="true">
          {children}
        </div>
        <h2>{title}</h2>
        <p>{blurb}</p>
        <a href={href} className={styles.play}>
          Play {title}
        </a>
      </div>
      <ul className={styles.links}>
        {links.map((link) => (
          <li key={link.href}>
            <a href={link.href}>{link.label}</a>
          </li>
        ))}
      </ul>
    </article>
  );
}
