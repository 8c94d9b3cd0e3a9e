import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-pages";
import { type Family, gameTitle, hasContests } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { SiteLink } from "../ui/SiteLink.tsx";
import type { Box } from "./box.ts";
import styles from "./GameBox.module.css";

/** A game on the home page. The whole lid starts it. */
export function GameBox({ family, box }: { family: Family; box: Box }): ReactNode {
  const title = gameTitle(family);
  const shared = [
    { href: `/tables?game=${family}`, label: t.online() },
    ...(hasContests(family) ? [{ href: `/challenge?game=${family}`, label: web.challenge() }] : []),
    { href: `/history?game=${family}`, label: web.yourGames() },
  ];
  return (
    <article className={styles.box}>
      <div className={styles.lid}>
        <div className={styles.art} aria-hidden="true">
          {box.art}
        </div>
        <h2>{title}</h2>
        <p>{box.blurb}</p>
        <SiteLink href={`/${family}`} className={styles.play}>
          {web.playGame({ game: title })}
        </SiteLink>
      </div>
      <div className={styles.links}>
        <Links links={box.links} />
        <Links links={shared} />
      </div>
    </article>
  );
}

function Links({ links }: Pick<Box, "links">): ReactNode {
  return (
    <ul>
      {links.map(({ href, label }) => (
        <li key={href}>
          <SiteLink href={href}>{label}</SiteLink>
        </li>
      ))}
    </ul>
  );
}
