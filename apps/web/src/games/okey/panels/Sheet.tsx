import { t } from "@pegbox/messages/okey-screen";
import type { ReactNode } from "react";
import styles from "./panels.module.css";

interface SheetLine {
  readonly label: string;
  readonly note?: string | undefined;
  /** By seat. */
  readonly figures: readonly string[];
  readonly total?: boolean;
}

interface SheetProps {
  readonly names: readonly string[];
  readonly rows: readonly SheetLine[];
}

/** A ruled sheet with a column for each player. */
export function Sheet({ names, rows }: SheetProps): ReactNode {
  return (
    <table className={styles.sheet} aria-label={t.scoreSheet()}>
      <thead>
        <tr>
          <td />
          {[...names.entries()].map(([seat, name]) => (
            <th key={seat} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, note, figures, total }) => (
          <tr key={label} className={total ? styles.total : undefined}>
            <th scope="row">
              {label}
              {note !== undefined && <small> {note}</small>}
            </th>
            {[...figures.entries()].map(([seat, figure]) => (
              <td key={seat}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
