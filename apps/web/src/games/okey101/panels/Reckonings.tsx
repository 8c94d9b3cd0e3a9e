import { t } from "@pegbox/messages/okey101-dialogs";
import { signed } from "@pegbox/play/games/okey";
import type { SheetRow } from "@pegbox/play/games/okey101/screen";
import type { ReactNode } from "react";
import { figure } from "../../okey/figure.ts";
import { Tiled } from "../../okey/Tile.tsx";
import styles from "./panels.module.css";

/** How each player's figure in a hand came about, and the total that it left them. */
export function Reckonings({ row, partners }: { row: SheetRow; partners: boolean }): ReactNode {
  return (
    <div className={styles.reckonings}>
      {row.seats.map(({ seat, name, total, lines }) => (
        <table key={seat} aria-label={name} data-won={row.result.win?.seat === seat || undefined}>
          <tbody>
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{signed(total)}</td>
            </tr>
            {[...lines.entries()].map(([at, { text, points }]) => (
              <tr key={at}>
                <th scope="row">
                  <Tiled text={text} />
                </th>
                <td>{signed(points)}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t.total({ partners })}</th>
              <td>{figure(row.totals[seat] ?? 0)}</td>
            </tr>
          </tfoot>
        </table>
      ))}
    </div>
  );
}
