import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { ReactNode } from "react";
import { Tile, Tiled } from "../Tile.tsx";
import type { TilePlace } from "../tileGame.ts";
import styles from "./Player.module.css";

interface PlayerProps {
  readonly place: TilePlace;
  /** The game's own facts, each in a span. One marked `data-minor` gives way on a small screen. */
  readonly children: ReactNode;
}

/** A player's plate and, if they sit across the table, the back of their rack. */
export function Player({ place, children }: PlayerProps): ReactNode {
  const { seat, side, name, bot, score, toMove, dealer, took } = place;
  return (
    <div className={styles.player} data-side={side} style={{ gridArea: side }}>
      {side !== "near" && <span className={styles.rackBack} />}
      <div className={styles.plate} data-spot={`seat-${seat}`} data-to-move={toMove || undefined}>
        <p className={styles.name}>
          <bdi>{name}</bdi>
          <strong>
            {String(score).replace("-", "−")}
            <span className="visually-hidden"> {t.pointsUnit({ score })}</span>
          </strong>
        </p>
        <p className={styles.facts}>
          {bot && <span>{table.bot({ bot })}</span>}
          {dealer && <span>{table.dealer()}</span>}
          {children}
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
