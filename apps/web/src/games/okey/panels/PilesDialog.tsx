import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { ReactNode } from "react";
import { Note } from "../../../ui/Card.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Tiled, TileRow } from "../Tile.tsx";
import type { TableModel } from "../tileGame.ts";
import styles from "./panels.module.css";

export function PilesDialog({
  viewModel,
  onClose,
}: {
  viewModel: TableModel;
  onClose(): void;
}): ReactNode {
  return (
    <Dialog title={table.discards()} onClose={onClose}>
      {viewModel.places.map(({ seat, name, pile, taken }) => (
        <section key={seat} className={styles.pile}>
          <h3>{name}</h3>
          {pile.length === 0 ? (
            <Note>{t.noDiscards()}</Note>
          ) : (
            <TileRow tiles={pile} okey={viewModel.snapshot.view.okey} />
          )}
          {taken.length > 0 && (
            <Note>
              <Tiled text={t.took({ tiles: taken.join(" ") })} />
            </Note>
          )}
        </section>
      ))}
      <Note>{t.pileOrder()}</Note>
    </Dialog>
  );
}
