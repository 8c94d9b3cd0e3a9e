import { nameOf } from "@pegbox/core/okey";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { ReactNode } from "react";
import { useCarry, usePlace } from "../../../frame/dragging.tsx";
import { Tile } from "../Tile.tsx";
import type { Carried, TableProps } from "./dragging.tsx";
import styles from "./Middle.module.css";
import spots from "./spots.module.css";

/** The stock, the indicator with its okey, and the safe. */
export function Middle({ screen, viewModel }: TableProps): ReactNode {
  return (
    <div className={styles.middle}>
      <Stock screen={screen} viewModel={viewModel} />
      <Indicator screen={screen} viewModel={viewModel} />
      <Safe screen={screen} viewModel={viewModel} />
    </div>
  );
}

function Stock({ screen, viewModel }: TableProps): ReactNode {
  const { stock } = viewModel.snapshot.view;
  const open = viewModel.task === "draw";
  const carry = useCarry<Carried>(
    "stock",
    open && stock > 0 ? { from: "stock", tile: null } : null,
  );
  return (
    <button
      type="button"
      data-once
      className={spots.spot}
      aria-label={t.stock({ stock })}
      data-open={open || undefined}
      data-over={viewModel.advice?.type === "draw" || undefined}
      onClick={() => screen.draw()}
      {...carry}
    >
      <span className={spots.well} data-spot="stock">
        {stock > 0 && (
          <span className={styles.stack} data-left={stock}>
            <Tile tile={null} />
          </span>
        )}
      </span>
      <span
        className={spots.caption}
        data-text={open ? (stock > 0 ? table.draw() : table.pass()) : table.stock()}
      />
    </button>
  );
}

/** The middle of the table, where the last tile goes. */
function Indicator({ screen, viewModel }: TableProps): ReactNode {
  const { snapshot, task, held, winning } = viewModel;
  const { indicator, okey, mayShow } = snapshot.view;
  const target = usePlace("middle", task === "discard");
  const hovered = target["data-over"];
  const finishes = task === "discard" && (held !== null || winning !== null);
  const does = finishes ? "finish" : mayShow ? "show" : "nothing";
  return (
    <button
      type="button"
      data-once
      className={styles.pair}
      aria-label={t.indicator({ does, indicator: nameOf(indicator), okey: nameOf(okey) })}
      {...target}
      aria-disabled={!finishes && !mayShow}
      onClick={() => (finishes ? screen.finish() : mayShow && screen.show())}
    >
      <span
        className={spots.spot}
        data-open={winning !== null || hovered || undefined}
        data-over={hovered}
      >
        <span className={spots.well}>
          <Tile tile={indicator} />
        </span>
        <span
          className={spots.caption}
          data-text={winning !== null || hovered ? table.finish() : table.indicator()}
        />
      </span>
      <span className={spots.spot}>
        <span className={styles.sample}>
          <Tile tile={okey} wild />
        </span>
        <span className={spots.caption} data-text={table.okey()} />
      </span>
    </button>
  );
}

function Safe({ screen, viewModel }: TableProps): ReactNode {
  const { safe } = viewModel.snapshot.view;
  return (
    <button
      type="button"
      data-once
      className={spots.spot}
      aria-label={t.safe({ safe })}
      onClick={() => screen.open("scores")}
    >
      <span className={styles.safe} data-chips={safe} />
      <span className={spots.caption} data-text={table.safe()} />
    </button>
  );
}
