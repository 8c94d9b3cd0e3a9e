import type { Tile } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-lessons";
import type { KeyHelp } from "../../frame/action.ts";
import type { Lesson } from "../../frame/lesson.ts";

/** Rows of tiles, each with what it shows. */
export type TileExample = readonly {
  readonly tiles: readonly Tile[];
  readonly says: string;
  /** The tile that is wild in this row, if one is. */
  readonly okey?: Tile;
}[];

export const OKEY_LESSON: Lesson<TileExample> = {
  title: t.okeyTitle(),
  paragraphs: [t.okey()],
  example: [
    { tiles: ["Y7", "R5", "Y9"], okey: "R5", says: t.wild() },
    { tiles: ["F", "R6", "R7"], says: t.falseJoker() },
  ],
};

export const HOW_TO_PLAY: readonly Lesson<TileExample>[] = [
  {
    title: t.aimTitle(),
    paragraphs: [t.aim()],
    example: [
      { tiles: ["B4", "B5", "B6"], says: t.run() },
      { tiles: ["R9", "Y9", "K9"], says: t.set() },
      { tiles: ["K12", "K13", "K1"], says: t.oneAfterThirteen() },
    ],
  },
  OKEY_LESSON,
  {
    title: t.turnTitle(),
    paragraphs: [t.turn(), t.finishing()],
  },
  {
    title: t.scoreTitle(),
    paragraphs: [t.score(), t.matchEnd()],
  },
  {
    title: t.safeTitle(),
    paragraphs: [t.safe()],
  },
];

/** These and `TOOL_KEYS` are the same in every game of tiles. */
export const RACK_KEYS: readonly KeyHelp[] = [
  { keys: t.arrows(), does: t.keyArrows() },
  { keys: t.tileKeys(), does: t.keyType() },
  { keys: "Space", does: t.keyLift() },
  { keys: "D", does: t.keyDraw() },
  { keys: "T", does: t.keyTake() },
  { keys: "Enter", does: t.keyDiscard() },
];

export const TOOL_KEYS: readonly KeyHelp[] = [
  { keys: "S", does: t.keySort() },
  { keys: "P", does: t.keyPairs() },
  { keys: "!, H", does: t.keyHint() },
  { keys: "L", does: t.keyPiles() },
  { keys: "C", does: t.keyScores() },
  { keys: "M", does: t.keyLog() },
  { keys: "R", does: t.keyReady() },
];

export const OKEY_KEYS: readonly KeyHelp[] = [
  ...RACK_KEYS,
  { keys: "F", does: t.keyFinish() },
  { keys: "I", does: t.keyShow() },
  ...TOOL_KEYS,
];
