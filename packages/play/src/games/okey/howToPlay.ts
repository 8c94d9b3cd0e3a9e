import type { Tile } from "@pegbox/core/okey";
import type { Lesson } from "../../frame/lesson.ts";

/** Rows of tiles, each with what it shows. */
export type TileExample = readonly {
  readonly tiles: readonly Tile[];
  readonly says: string;
  /** The tile that is wild in this row, if one is. */
  readonly okey?: Tile;
}[];

export const HOW_TO_PLAY: readonly Lesson<TileExample>[] = [
  {
    title: "The aim",
    paragraphs: [
      "There are 106 tiles: 1 to 13 in red, yellow, blue and black, twice each, and two false jokers. You hold 14. Be the first to have them all in melds, or in seven pairs of identical tiles.",
    ],
    example: [
      { tiles: ["B4", "B5", "B6"], says: "A run: three or more in a row, of one colour." },
      { tiles: ["R9", "Y9", "K9"], says: "A set: one number in three or four colours." },
      { tiles: ["K12", "K13", "K1"], says: "A 1 may follow 13, but nothing may follow it." },
    ],
  },
  {
    title: "The okey",
    paragraphs: [
      "One tile is turned up in the middle: the indicator. The tile of its colour that is one higher is the okey, and both copies are wild. A false joker is not wild: it plays as the tile that became the okey. Say that the indicator is red 4:",
    ],
    example: [
      { tiles: ["Y7", "R5", "Y9"], okey: "R5", says: "Red 5 is the okey. Here it is a yellow 8." },
      { tiles: ["F", "R6", "R7"], says: "A false joker is a plain red 5." },
    ],
  },
  {
    title: "A turn",
    paragraphs: [
      "Draw from the stock, or take the tile that the player on your left has just discarded. Then discard one to your right. The first player is dealt 15 tiles, and only discards. Anyone may look through the piles.",
      "When 14 of your tiles are a win, finish by putting the 15th in the middle. Once the stock is empty you may take a discard only to finish with it; otherwise the hand ends unscored.",
    ],
  },
  {
    title: "The score",
    paragraphs: [
      "Everyone starts with the same points, usually 20. A win costs each of the others 2, doubled for seven pairs, and doubled for finishing with the okey as the 15th tile. If you hold the indicator's twin, show it before your first draw or discard, and the others lose 1.",
      "When a hand ends with anyone at 0 or below, the highest score wins the match.",
    ],
  },
  {
    title: "The safe",
    paragraphs: [
      "At every deal each player puts 10 chips in the safe. Whoever finishes with the okey opens it and takes them all; some tables let seven pairs open it too. Chips are only a tally beside the score.",
    ],
  },
];
