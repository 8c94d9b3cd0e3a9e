import type { Rows } from "@pegbox/core/minesweeper";
import { list } from "@pegbox/messages";
import { describeSymbol, type WorkedExample } from "@pegbox/play/games/minesweeper";
import type { CSSProperties, ReactNode } from "react";
import { Note } from "../../ui/Card.tsx";
import { Tile } from "./board/Tile.tsx";
import styles from "./Patch.module.css";

/** A piece of a board, to look at. */
export function Patch({ rows }: { rows: Rows }): ReactNode {
  const cells = rows.flatMap((symbols, row) =>
    [...symbols].map((symbol, column) => ({ symbol, key: `${row} ${column}` })),
  );
  return (
    <div
      className={styles.patch}
      style={{ "--columns": rows[0]?.length } as CSSProperties}
      role="img"
      aria-label={rows.map((symbols) => list([...symbols].map(describeSymbol), "comma")).join("; ")}
    >
      {cells.map(({ symbol, key }) => (
        <Tile key={key} symbol={symbol} />
      ))}
    </div>
  );
}

export function Example({ example }: { example: WorkedExample }): ReactNode {
  return (
    <figure className={styles.example}>
      <Patch rows={example.rows} />
      <figcaption>
        <Note>{example.caption}</Note>
      </figcaption>
    </figure>
  );
}
