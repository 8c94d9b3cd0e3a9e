import { nameOf } from "@pegbox/core/okey";
import { POINTS } from "@pegbox/core/okey101";
import { t as okey } from "@pegbox/messages/okey-web";
import { t } from "@pegbox/messages/okey101-web";
import { describeOpening, type Place } from "@pegbox/play/games/okey101/screen";
import type { ReactNode } from "react";
import { keepFocus } from "../../../frame/keepFocus.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Indicator } from "../../okey/table/Indicator.tsx";
import { Pile } from "../../okey/table/Pile.tsx";
import { Player } from "../../okey/table/Player.tsx";
import { Stock } from "../../okey/table/Stock.tsx";
import styles from "./Felt.module.css";
import { Gauge } from "./Gauge.tsx";
import { Melds } from "./Melds.tsx";
import type { Table101Props } from "./props.ts";

/** The melds in the middle, with the players and their piles round them. */
export function Felt(table: Table101Props): ReactNode {
  const { places, snapshot, task, worth } = table.viewModel;
  const { indicator, stock, okey: wild } = snapshot.view;
  const [near, right, far, left] = places;
  const pile = (place: Place | undefined): ReactNode =>
    place && <Pile {...table} place={place} mayTake={task === "draw"} />;
  const plate = (place: Place | undefined): ReactNode => place && <Plate place={place} />;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is
    <div className={styles.felt} onMouseDown={keepFocus}>
      <div className={styles.across}>
        {plate(left)}
        {pile(far)}
        {plate(far)}
        {pile(right)}
        {plate(right)}
      </div>
      <Melds {...table} />
      <div className={styles.nearby}>
        {pile(left)}
        <div className={styles.middle}>
          <Stock {...table} stock={stock} />
          <div
            role="img"
            aria-label={okey.indicator({
              does: "nothing",
              indicator: nameOf(indicator),
              okey: nameOf(wild),
            })}
          >
            <Indicator indicator={indicator} okey={wild} />
          </div>
        </div>
        <div className={styles.own}>
          {plate(near)}
          {worth !== null && <Gauge worth={worth} />}
        </div>
        {pile(near)}
      </div>
    </div>
  );
}

function Plate({ place }: { place: Place }): ReactNode {
  const { total, held, opening, fines, partner } = place;
  return (
    <Player place={{ ...place, score: total }} compact>
      {partner && <span>{t.partner()}</span>}
      <span>{t.held({ held })}</span>
      {opening !== null && (
        <span className={styles.opened} title={describeOpening(opening)}>
          <Icon name="tick" />
          <span aria-hidden="true">{t.opening(opening)}</span>
          <span className="visually-hidden">{t.opened({ opening: describeOpening(opening) })}</span>
        </span>
      )}
      {fines > 0 && <span>{t.fined({ points: fines * POINTS.fine })}</span>}
    </Player>
  );
}
