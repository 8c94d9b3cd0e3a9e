import type { HandResult, Okey } from "@pegbox/core/okey";
import type { Scene } from "@pegbox/play";
import { headlineOf, reckoningOf } from "@pegbox/play/okey";
import type { ReactNode } from "react";
import { TileRow } from "../Tile.tsx";
import styles from "./panels.module.css";
import { ScoreSheet } from "./ScoreSheet.tsx";

/** The end of a hand: the winning rack in its groups, and how the score came about. */
export function Result({ scene, result }: { scene: Scene<Okey>; result: HandResult }): ReactNode {
  const { win, okey } = result;
  return (
    <section className={styles.result} aria-label="Result">
      <h2>{headlineOf(scene, result)}</h2>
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
          {reckoningOf(scene, result).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <ScoreSheet scene={scene} only={result} />
      </div>
    </section>
  );
}
