import { t } from "@pegbox/messages/okey-screen";
import { type OkeyScreen, signed, type ViewModel } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { keepFocus } from "../../../frame/keepFocus.ts";
import type { TableProps } from "../tileGame.ts";
import styles from "./Felt.module.css";
import { Middle } from "./Middle.tsx";
import { Pile } from "./Pile.tsx";
import { Player } from "./Player.tsx";

/** The players round the table, their piles at its corners, and what lies in the middle. */
export function Felt(table: TableProps<OkeyScreen, ViewModel>): ReactNode {
  const { places, snapshot } = table.viewModel;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is
    <div className={styles.felt} onMouseDown={keepFocus}>
      {places.map((place) => (
        <Player key={place.seat} place={place}>
          <span data-minor>{t.chipCount({ chips: signed(place.chips) })}</span>
        </Player>
      ))}
      <Middle {...table} />
      {places.map((place) => (
        <Pile key={place.seat} {...table} place={place} mayTake={snapshot.view.mayTake} />
      ))}
    </div>
  );
}
