import type { Okey } from "@pegbox/core/okey";
import type { Scene } from "@pegbox/play";
import { playerName, sheetOf, signed } from "@pegbox/play/okey";
import { tabulate } from "../frame/output.ts";

const LONGEST_NAME = 10;

export function shortName(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** The score sheet in columns, from the hand given on. */
export function sheetLines(scene: Scene<Okey>, from: number = 0, to?: number): string[] {
  const { view, players } = scene;
  const rows = sheetOf(scene).slice(from, to);
  const tally = (to === undefined ? undefined : rows.at(-1)?.result) ?? view;
  return tabulate(
    [
      ["", ...players.map((_, seat) => shortName(playerName(scene, seat))), ""],
      ...rows.map(({ result, changes, outcome }) => [
        `Hand ${result.index + 1}`,
        ...changes.map((change) => signed(change).padStart(5)),
        to === undefined ? outcome : "",
      ]),
      ["Score", ...tally.scores.map((score) => String(score).replace("-", "−"))],
      ["Chips", ...tally.chips.map(signed)],
    ],
    `l${"r".repeat(players.length)}l`,
  );
}
