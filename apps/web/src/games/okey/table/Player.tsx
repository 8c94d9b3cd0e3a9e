import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { TilePlace } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { figure } from "../figure.ts";
import { Tile, Tiled } from "../Tile.tsx";
import styles from "./Player.module.css";

interface PlayerProps {
  readonly place: TilePlace;
  /** For a felt that is crowded: the plate is as small as it can be, and has nothing under it. */
  readonly compact?: true;
  /** The game's own facts, each in a span. One marked `data-minor` gives way on a small screen. */
  readonly children: ReactNode;
}

/** A player's plate and, if they sit across the table, the back of their rack. */
export function Player({ place, compact, children }: PlayerProps): ReactNode {
  const { seat, side, name, bot, score, toMove, dealer, took } = place;
  return (
    <div
      className={styles.player}
      data-side={side}
      data-compact={compact}
      style={{ gridArea: side }}
    >
      {side !== "near" && <span className={styles.rackBack} />}
      <div className={styles.plate} data-spot={`seat-${seat}`} data-to-move={toMove || undefined}>
        <p className={styles.name}>
          <bdi>{name}</bdi>
          <strong>
            {figure(score)}
            <span className="visually-hidden"> {t.pointsUnit({ score })}</span>
          </strong>
        </p>
        <p className={styles.facts}>
          {bot && <span data-minor={compact}>{table.bot({ bot })}</span>}
          {dealer && <span data-minor={compact}>{table.dealer()}</span>}
          {children}
        </p>
        {took !== null && !compact && side !== "near" && (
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
