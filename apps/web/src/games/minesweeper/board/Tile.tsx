import { EXPLODED, FLAG, HIDDEN, MINE, QUESTION, WRONG_FLAG } from "@pegbox/core/minesweeper";
import { type Light, percentOf } from "@pegbox/play/games/minesweeper";
import type { ComponentProps, CSSProperties, ReactNode } from "react";
import styles from "./Tile.module.css";

export interface TileProps extends ComponentProps<"div"> {
  readonly symbol: string;
  readonly chance?: number | undefined;
  readonly light?: Light | undefined;
  readonly start?: boolean;
  readonly sunk?: boolean;
  readonly cursor?: boolean;
  /** When the tile takes its turn in a ripple, in milliseconds. */
  readonly delay?: number | undefined;
}

const FACES: Readonly<Record<string, string>> = {
  [HIDDEN]: "hidden",
  [QUESTION]: "question",
  [FLAG]: "flag",
  [WRONG_FLAG]: "wrong",
  [MINE]: "mine",
  [EXPLODED]: "exploded",
};

/** One cell, `--cell` wide. All its looks are in the style sheet, so that thousands stay cheap. */
export function Tile(props: TileProps): ReactNode {
  const { symbol, chance, light, start, sunk, cursor, delay, ...rest } = props;
  const percent = chance === undefined ? undefined : percentOf(chance);
  const written = /[1-8?]/.test(symbol) ? symbol : null;
  return (
    <div
      className={styles.tile}
      data-face={FACES[symbol] ?? symbol}
      data-percent={percent}
      data-light={light}
      data-start={start || undefined}
      data-sunk={sunk || undefined}
      data-cursor={cursor || undefined}
      data-ripple={delay === undefined ? undefined : true}
      style={{ "--delay": delay, "--percent": percent } as CSSProperties}
      {...rest}
    >
      {percent === undefined ? written : null}
    </div>
  );
}
