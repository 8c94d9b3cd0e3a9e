import type { Okey } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-screen";
import type { MatchSnapshot } from "@pegbox/play";
import { playerName, sheetOf, signed } from "@pegbox/play/games/okey";
import { tabulate } from "../../frame/output.ts";

const LONGEST_NAME = 10;

export function shortName(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** The score sheet in columns, from the hand given on. */
export function sheetLines(snapshot: MatchSnapshot<Okey>, from: number = 0, to?: number): string[] {
  const { view, players } = snapshot;
  const rows = sheetOf(snapshot).slice(from, to);
  const tally = (to === undefined ? undefined : rows.at(-1)?.result) ?? view;
  return tabulate(
    [
      ["", ...players.map((_, seat) => shortName(playerName(snapshot, seat))), ""],
      ...rows.map(({ result, changes, outcome }) => [
        t.hand({ hand: result.index + 1 }),
        ...changes.map((change) => signed(change).padStart(5)),
        to === undefined ? outcome : "",
      ]),
      [t.score(), ...tally.scores.map((score) => String(score).replace("-", "−"))],
      [t.chips(), ...tally.chips.map(signed)],
    ],
    `l${"r".repeat(players.length)}l`,
  );
}
