import type { HandResult, Okey } from "@pegbox/core/okey";
import type { Scene } from "@pegbox/play";
import { headlineOf, reckoningOf } from "@pegbox/play/okey";
import type { ReactNode } from "react";
import { TileRow } from "../Tile.tsx";
import styles from "./panels.module.css";
import { ScoreSheet } from "./ScoreSheet.tsx";

interface ResultProps {
  readonly scene: Scene<Okey>;
  readonly result: HandResult;
  /** Who won the hand or, if it was the last, the match. */
  readonly title: string;
}

/** The end of a hand: the winning rack in its groups, and how the score came about. */
export function Result({ scene, result, title }: ResultProps): ReactNode {
  const { win, okey } = result;
  return (
    <section className={styles.result} aria-label="Result">
      <h2>{title}</h2>
      {win !== null && (
        <ul className={styles.winning} aria-label="Winning rack">
          {[...win.groups.entries()].map(([at, { kind, tiles, faces }]) => (
            <li key={at}>
              <TileRow tiles={tiles} faces={faces} okey={okey} />
              {kind}
            </li>
          ))}
          <li className={styles.last}>
            <TileRow tiles={[win.discard]} okey={okey} />
            last
          </li>
        </ul>
      )}
      <div className={styles.paper}>
        <div>
          {scene.status.over && <p>{headlineOf(scene, result)}</p>}
          {reckoningOf(scene, result).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <ScoreSheet scene={scene} only={result} />
      </div>
    </section>
  );
}
