import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import { type Place, signed } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { Tile, Tiled } from "../Tile.tsx";
import styles from "./Player.module.css";

/** A player's plate and, if they sit across the table, the back of their rack. */
export function Player({ place }: { place: Place }): ReactNode {
  const { seat, side, name, bot, score, chips, toMove, dealer, took } = place;
  return (
    <div className={styles.player} data-side={side} style={{ gridArea: side }}>
      {side !== "near" && <span className={styles.rackBack} />}
      <div className={styles.plate} data-spot={`seat-${seat}`} data-to-move={toMove || undefined}>
        <p className={styles.name}>
          <bdi>{name}</bdi>
          <strong>
            {score}
            <span className="visually-hidden"> {t.pointsUnit({ score })}</span>
          </strong>
        </p>
        <p className={styles.facts}>
          {[
            bot && table.bot({ bot }),
            dealer && table.dealer(),
            table.chipCount({ chips: signed(chips) }),
          ].map((fact) => fact && <span key={fact}>{fact}</span>)}
        </p>
        {took !== null && side !== "near" && (
          <p className={styles.took}>
            <Tiled text={table.took({ tile: took })} />
          </p>
        )}
        <span className={styles.hand} data-spot={`hand-${seat}`}>
          <Tile tile={took} />
        </span>
      </div>
    </div>
  );
}
