import type { Okey101 } from "@pegbox/core/okey101";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey101-terminal";
import type { MatchSnapshot } from "@pegbox/play";
import { playerName, signed } from "@pegbox/play/games/okey";
import { sheetOf } from "@pegbox/play/games/okey101/screen";
import { tabulate } from "../../frame/output.ts";
import { shortName } from "../okey/sheet.ts";

/** With a true minus sign. */
export function figure(points: number): string {
  return points < 0 ? signed(points) : String(points);
}

/** The score sheet in columns: the names, a row for each hand, and the totals. */
export function sheetLines(snapshot: MatchSnapshot<Okey101>): string[] {
  const { view, players } = snapshot;
  return tabulate(
    [
      ["", ...players.map((_, seat) => shortName(playerName(snapshot, seat))), ""],
      ...sheetOf(snapshot).map(({ result, seats, outcome }) => [
        table.hand({ hand: result.index + 1 }),
        ...seats.map(({ total }) => signed(total).padStart(5)),
        outcome,
      ]),
      [t.total(), ...view.scores.map(figure)],
      ...(view.rules.partners ? [[t.partners(), ...view.totals.map(figure)]] : []),
    ],
    `l${"r".repeat(players.length)}l`,
  );
}

/** How each figure of a finished hand came about. Tiles are named by code. */
export function reckoningLines(snapshot: MatchSnapshot<Okey101>, index: number): string[] {
  return (sheetOf(snapshot)[index]?.seats ?? []).flatMap(({ name, total, lines }) => [
    `${name}: ${signed(total)}`,
    ...lines.map(({ text, points }) => `${signed(points).padStart(7)}  ${text}`),
  ]);
}
