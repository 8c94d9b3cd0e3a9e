import { t as okey } from "@pegbox/messages/okey-lessons";
import { t } from "@pegbox/messages/okey101-lessons";
import type { KeyHelp } from "../../frame/action.ts";
import type { Lesson } from "../../frame/lesson.ts";
import { OKEY_LESSON, RACK_KEYS, type TileExample, TOOL_KEYS } from "../okey/howToPlay.ts";

export const HOW_TO_PLAY: readonly Lesson<TileExample>[] = [
  {
    title: okey.aimTitle(),
    paragraphs: [t.aim()],
    example: [
      { tiles: ["B4", "B5", "B6"], says: t.run() },
      { tiles: ["R9", "Y9", "K9"], says: t.set() },
      { tiles: ["K7", "K7"], says: t.pair() },
    ],
  },
  OKEY_LESSON,
  { title: okey.turnTitle(), paragraphs: [t.turn()] },
  { title: t.openingTitle(), paragraphs: [t.opening(), t.afterOpening(), t.swapping()] },
  { title: okey.scoreTitle(), paragraphs: [t.end(), t.score(), t.doubles(), t.fines()] },
  { title: t.optionsTitle(), paragraphs: [t.options()] },
];

export const OKEY101_KEYS: readonly KeyHelp[] = [
  ...RACK_KEYS,
  { keys: "O", does: t.keyLay() },
  { keys: "G", does: t.keyGroup() },
  { keys: "A", does: t.keyAdd() },
  { keys: "E", does: t.keyAddAll() },
  { keys: "Z", does: t.keyUndo() },
  { keys: "X", does: t.keyFollow() },
  ...TOOL_KEYS,
];
