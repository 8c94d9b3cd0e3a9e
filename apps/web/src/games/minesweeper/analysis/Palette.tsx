import { FLAG, HIDDEN } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-practice-web";
import { describeSymbol } from "@pegbox/play/games/minesweeper";
import type { ReactNode } from "react";
import { keepFocus } from "../../../frame/keepFocus.ts";
import { Tile } from "../board/Tile.tsx";
import styles from "./Analysis.module.css";

const PENS = [HIDDEN, FLAG, ..."012345678"];

interface PaletteProps {
  /** What a tap draws, or null if it asks about the cell. */
  readonly pen: string | null;
  onChange(pen: string | null): void;
}

export function Palette({ pen, onChange }: PaletteProps): ReactNode {
  return (
    <fieldset className={styles.palette} aria-label={t.palette()} onMouseDown={keepFocus}>
      <button type="button" aria-pressed={pen === null} onClick={() => onChange(null)}>
        {t.ask()}
      </button>
      {PENS.map((symbol) => (
        <button
          key={symbol}
          type="button"
          aria-pressed={pen === symbol}
          aria-label={t.draw({ symbol: describeSymbol(symbol) })}
          title={say(describeSymbol(symbol))}
          onClick={() => onChange(symbol)}
        >
          <Tile symbol={symbol} />
        </button>
      ))}
    </fieldset>
  );
}
