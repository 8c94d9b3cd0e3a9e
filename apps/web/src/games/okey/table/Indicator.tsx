import type { Tile as TileCode } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-screen";
import type { ReactNode } from "react";
import { Tile } from "../Tile.tsx";
import styles from "./Middle.module.css";
import spots from "./spots.module.css";

interface IndicatorProps {
  readonly indicator: TileCode;
  readonly okey: TileCode;
  /** What putting a tile on it would do now. */
  readonly invites?: string | undefined;
  readonly hovered?: true | undefined;
}

/** The indicator and, beside it, the okey that it makes. Whatever holds them names them. */
export function Indicator({ indicator, okey, invites, hovered }: IndicatorProps): ReactNode {
  return (
    <>
      <span className={spots.spot} data-open={invites && true} data-over={hovered}>
        <span className={spots.well}>
          <Tile tile={indicator} />
        </span>
        <span className={spots.caption} data-text={invites ?? t.indicator()} />
      </span>
      <span className={spots.spot}>
        <span className={styles.sample}>
          <Tile tile={okey} wild />
        </span>
        <span className={spots.caption} data-text={t.okey()} />
      </span>
    </>
  );
}
