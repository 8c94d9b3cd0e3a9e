import type { HandResult, Okey } from "@pegbox/core/okey";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { MatchSnapshot } from "@pegbox/play";
import { headlineOf, reckoningOf } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { TileRow } from "../Tile.tsx";
import styles from "./panels.module.css";
import { ScoreSheet } from "./ScoreSheet.tsx";

interface ResultProps {
  readonly snapshot: MatchSnapshot<Okey>;
  readonly result: HandResult;
  /** Who won the hand or, if it was the last, the match. */
  readonly title: string;
}

/** The end of a hand: the winning rack in its groups, and how the score came about. */
export function Result({ snapshot, result, title }: ResultProps): ReactNode {
  const { win, okey } = result;
  const headline = headlineOf(snapshot, result);
  return (
    <section className={styles.result} aria-label={t.result()}>
      <h2>{title}</h2>
      {win !== null && (
        <ul className={styles.winning} aria-label={t.winningRack()}>
          {[...win.groups.entries()].map(([at, { kind, tiles, faces }]) => (
            <li key={at}>
              <TileRow tiles={tiles} faces={faces} okey={okey} />
              {table.group({ kind })}
            </li>
          ))}
          <li className={styles.last}>
            <TileRow tiles={[win.discard]} okey={okey} />
            {t.lastTile()}
          </li>
        </ul>
      )}
      <div className={styles.paper}>
        <div>
          {headline !== title && <p>{headline}</p>}
          {reckoningOf(snapshot, result).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <ScoreSheet snapshot={snapshot} only={result} />
      </div>
    </section>
  );
}
