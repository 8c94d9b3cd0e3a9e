import type { ReactNode } from "react";
import { keepFocus } from "../../../frame/keepFocus.ts";
import type { TableProps } from "./dragging.tsx";
import styles from "./Felt.module.css";
import { Middle } from "./Middle.tsx";
import { Pile } from "./Pile.tsx";
import { Player } from "./Player.tsx";

/** The players round the table, their piles at its corners, and what lies in the middle. */
export function Felt({ screen, viewModel }: TableProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is
    <div className={styles.felt} onMouseDown={keepFocus}>
      {viewModel.places.map((place) => (
        <Player key={place.seat} place={place} />
      ))}
      <Middle screen={screen} viewModel={viewModel} />
      {viewModel.places.map((place) => (
        <Pile key={place.seat} screen={screen} viewModel={viewModel} place={place} />
      ))}
    </div>
  );
}
