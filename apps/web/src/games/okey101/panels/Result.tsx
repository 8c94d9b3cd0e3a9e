import type { HandResult, Okey101 } from "@pegbox/core/okey101";
import { t } from "@pegbox/messages/okey-web";
import type { MatchSnapshot } from "@pegbox/play";
import { headlineOf, playerName } from "@pegbox/play/games/okey";
import { outcomeOf, sheetOf } from "@pegbox/play/games/okey101/screen";
import type { ReactNode } from "react";
import { TileRow } from "../../okey/Tile.tsx";
import { Mat } from "../table/Mat.tsx";
import styles from "./panels.module.css";
import { Reckonings } from "./Reckonings.tsx";

interface ResultProps {
  readonly snapshot: MatchSnapshot<Okey101>;
  readonly result: HandResult;
  /** Who won the hand or, if it was the last, the match. */
  readonly title: string;
}

/** The end of a hand: how each figure came about, and the table as the hand left it. */
export function Result({ snapshot, result, title }: ResultProps): ReactNode {
  const row = sheetOf(snapshot)[result.index];
  const notes = [headlineOf(snapshot, result), ...outcomeOf(result)].filter((one) => one !== title);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    <section className={styles.result} aria-label={t.result()} tabIndex={0}>
      <h2>{title}</h2>
      <div className={styles.paper}>
        {notes.length > 0 && <p>{notes.join(" ")}</p>}
        {row && <Reckonings row={row} partners={snapshot.view.rules.partners} />}
      </div>
      {result.melds.length > 0 && (
        <Mat
          melds={result.melds}
          ownerName={(seat) => playerName(snapshot, seat)}
          drawMeld={({ tiles, faces }) => (
            <TileRow tiles={tiles} faces={faces} okey={result.okey} />
          )}
        />
      )}
    </section>
  );
}
