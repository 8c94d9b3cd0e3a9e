import { t } from "@pegbox/messages/okey101-web";
import type { RackTile } from "@pegbox/play/games/okey101/screen";
import type { ReactNode } from "react";
import { Icon } from "../../../ui/Icon.tsx";
import { OwnRack } from "../../okey/table/OwnRack.tsx";
import type { Marks } from "../../okey/table/Rack.tsx";
import styles from "./MarkedRack.module.css";
import type { Table101Props } from "./props.ts";

/** The rack, with each meld's points under it and a mark on each tile that fits the table. */
export function MarkedRack(props: Table101Props & { onKey?(key: string): boolean }): ReactNode {
  return <OwnRack {...props} marksAt={(slot) => marksOn(props.viewModel.rack?.[slot], slot)} />;
}

function marksOn(piece: RackTile | null | undefined, slot: number): Marks | undefined {
  if (!piece) return undefined;
  const { group, fits, swaps, owed } = piece;
  const endsMeld = group && group.kind !== "pair" && group.from + group.tiles.length === slot + 1;
  return {
    words: [
      endsMeld && t.points(group),
      fits.length > 0 && t.fits({ swaps }),
      owed && t.owed(),
    ].filter((words) => typeof words === "string"),
    onTile: fits.length > 0 && (
      <span className={styles.fits} data-swaps={swaps || undefined}>
        {!swaps && <Icon name="plus" />}
      </span>
    ),
    onLedge: endsMeld && <span className={styles.points} data-points={group.points} />,
  };
}
