import { type Colour, colourOf, nameOf, numberOf, type Tile as TileCode } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-web";
import { splitTiles } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import styles from "./Tile.module.css";

const STAR = "M12 1l3.2 7.2 7.8.8-5.9 5.3 1.7 7.7-6.8-4-6.8 4 1.7-7.7L1 9l7.8-.8z";

/** A shape for each colour, so that colour is never the only cue. */
const SUITS: Readonly<Record<Colour | "F", string>> = {
  R: "M12 22C5 16 1.5 12.5 1.5 8A5.5 5.5 0 0 1 12 5.7 5.5 5.5 0 0 1 22.5 8c0 4.5-3.5 8-10.5 14z",
  Y: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z",
  B: "M12 .5L22 12 12 23.5 2 12z",
  K: "M12 1.5L23 21H1z",
  F: "M12 11C5 5 9 1 12 1s7 4 0 10zm1 1c6-7 10-3 10 0s-4 7-10 0zm-1 1c7 6 3 10 0 10s-7-4 0-10zm-1-1c-6 7-10 3-10 0s4-7 10 0z",
};

interface TileProps {
  /** Null for a tile that lies face down. */
  readonly tile: TileCode | null;
  readonly wild?: boolean;
  /** Written small at its foot. */
  readonly standsFor?: TileCode | null | undefined;
}

/** As wide as `--tile`. It is decoration: whatever holds it names it. */
export function Tile({ tile, wild = false, standsFor }: TileProps): ReactNode {
  if (tile === null) return <span className={styles.tile} data-back="" aria-hidden="true" />;
  const colour = colourOf(tile) ?? "F";
  return (
    <span
      className={styles.tile}
      data-colour={colour}
      data-wild={wild || undefined}
      data-number={numberOf(tile) ?? undefined}
      aria-hidden="true"
    >
      {colour === "F" && <Suit colour="F" className={styles.rosette} />}
      {standsFor ? (
        <span
          className={styles.alias}
          data-colour={colourOf(standsFor)}
          data-as={numberOf(standsFor)}
        >
          <Suit colour={colourOf(standsFor) ?? "F"} />
        </span>
      ) : (
        colour !== "F" && <Suit colour={colour} className={styles.suit} />
      )}
      {wild && (
        <svg viewBox="0 0 24 24" className={styles.star} aria-hidden="true">
          <path d={STAR} />
        </svg>
      )}
    </span>
  );
}

function Suit({ colour, className }: { colour: Colour | "F"; className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" className={className} aria-hidden="true">
      <path d={SUITS[colour]} />
    </svg>
  );
}

interface TileRowProps {
  readonly tiles: readonly TileCode[];
  readonly okey?: TileCode | undefined;
  /** What each plays as. */
  readonly faces?: readonly TileCode[];
}

/** Some tiles side by side, named for screen readers. */
export function TileRow({ tiles, okey, faces }: TileRowProps): ReactNode {
  const names = tiles.map((tile) => (tile === okey ? t.theOkey() : nameOf(tile)));
  return (
    <span className={styles.row} role="img" aria-label={names.join(", ")}>
      {[...tiles.entries()].map(([at, tile]) => (
        <Tile
          key={at}
          tile={tile}
          wild={tile === okey}
          standsFor={faces?.[at] === tile ? null : faces?.[at]}
        />
      ))}
    </span>
  );
}

/** The punctuation that follows a tile, and must not fall at the start of a line. */
const STOP = /^[.,:;?!)]*/;

/** A sentence, with each tile that it names drawn small. */
export function Tiled({ text }: { text: string }): ReactNode {
  const split = splitTiles(text);
  // Between tiles a gap is enough, unless gaps join them into melds and commas part those.
  const parts = split.includes(" ") ? split : split.map((part) => (part === ", " ? " " : part));
  return [...parts.entries()].map(([at, part]) => {
    if (at % 2 === 0) return at === 0 ? part : part.replace(STOP, "");
    const colour = colourOf(part) ?? "F";
    return (
      <span key={at} className={styles.word} data-joined={split[at + 1] === " " || undefined}>
        <span className={styles.chip} data-colour={colour} data-as={numberOf(part) ?? ""}>
          <Suit colour={colour} />
          <span className="visually-hidden">{nameOf(part)}</span>
        </span>
        {STOP.exec(parts[at + 1] ?? "")?.[0]}
      </span>
    );
  });
}
