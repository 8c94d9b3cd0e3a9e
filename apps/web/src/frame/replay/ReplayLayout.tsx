import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-replay";
import { type Family, gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Sentence } from "../../ui/Sentence.tsx";
import { SiteLink } from "../../ui/SiteLink.tsx";
import { DeadEnd } from "../DeadEnd.tsx";
import { Header } from "../Header.tsx";
import styles from "./Replay.module.css";

export function ReplayHeader({ family }: { family: Family }): ReactNode {
  return (
    <Header title={t.title({ game: gameTitle(family) })}>
      <LinkButton href="/history">{web.yourGames()}</LinkButton>
    </Header>
  );
}

export function NoReplay({ reason }: { reason: string }): ReactNode {
  return (
    <DeadEnd title={t.noSuchGame()}>
      {reason}{" "}
      <Sentence
        words={t.keptElsewhere}
        parts={{ link: <SiteLink href="/history">{t.seeYours()}</SiteLink> }}
      />
    </DeadEnd>
  );
}

const TONE_ICONS = { good: "tick", neutral: "minus", poor: "cross" } as const;

interface ReplayLayoutProps {
  readonly about: readonly string[];
  readonly board: ReactNode;
  /** The move just made. */
  readonly words: ReactNode;
  /** How the search for a mistake stands. */
  readonly search: string | null;
  readonly comment: { readonly tone?: keyof typeof TONE_ICONS; readonly text: ReactNode };
  /** Nothing is read out, as while the moves come faster than speech. */
  readonly hushed?: boolean;
  /** The controls. */
  readonly children: ReactNode;
}

/** A board over a card that says what happened, and holds the controls. */
export function ReplayLayout(props: ReplayLayoutProps): ReactNode {
  const { about, board, words, search, comment, hushed, children } = props;
  return (
    <div className={styles.replay}>
      <p className={styles.about}>{about.join(" · ")}</p>
      <div className={styles.board}>{board}</div>
      <div className={styles.panel}>
        <div
          className={styles.said}
          role="status"
          aria-atomic="false"
          aria-live={hushed ? "off" : undefined}
          aria-label={t.move()}
        >
          <p aria-atomic="true">{words}</p>
          {search && <p className={styles.search}>{search}</p>}
          <p aria-atomic="true" data-tone={comment.tone}>
            {comment.tone && <Icon name={TONE_ICONS[comment.tone]} />} {comment.text}
          </p>
        </div>
        {children}
      </div>
    </div>
  );
}
