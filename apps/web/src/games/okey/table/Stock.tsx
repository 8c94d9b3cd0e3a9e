import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { ReactNode } from "react";
import { useCarry } from "../../../frame/dragging.tsx";
import { Tile } from "../Tile.tsx";
import type { TableProps } from "../tileGame.ts";
import type { Carried } from "./dragging.tsx";
import styles from "./Middle.module.css";
import spots from "./spots.module.css";

export function Stock({ screen, viewModel, stock }: TableProps & { stock: number }): ReactNode {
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
