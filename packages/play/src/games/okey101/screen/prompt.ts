import { formatTiles } from "@pegbox/core/okey";
import { type Okey101, openedWith, type Turn } from "@pegbox/core/okey101";
import { t } from "@pegbox/messages/okey101-screen";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { playerName } from "../../okey/words.ts";
import { placesFor } from "./draft.ts";
import { isDiscardDue } from "./follow.ts";
import type { Placing } from "./uiState.ts";
import type { Worth } from "./worth.ts";

/** What the player to move is to do next. */
export function promptOf(
  snapshot: MatchSnapshot<Okey101>,
  turn: Turn,
  worth: Worth | null,
  placing: Placing | null,
): string {
  const { view } = snapshot;
  const who = { shared: snapshot.here.length > 1, name: playerName(snapshot, view.turn) };
  const opened = openedWith(turn) !== null;
  const aimed = placing?.options[placing.at];
  if (placing && aimed) {
    const tiles = formatTiles(turn.melds[aimed.meld]?.tiles ?? []);
    const how = aimed.type === "swap" ? "swap" : (aimed.end ?? "add");
    return t.promptPlace({
      how,
      tile: aimed.tile,
      tiles,
      at: placing.at + 1,
      count: placing.options.length,
    });
  }
  if (!isDiscardDue(view, turn)) return t.promptDraw({ ...who, opened, tile: view.offered ?? "" });
  if (turn.owed !== null) return t.promptOwed({ ...who, opened, tile: turn.owed });
  if (turn.rack.length === 1) return t.promptWin({ ...who, tile: turn.rack[0] ?? "" });
  if (!opened && !worth?.enough && turn.opening !== null) return t.promptShort(who);
  const fits = opened && turn.rack.some((tile) => placesFor(turn, tile).length > 0);
  const next = fits || worth?.enough ? (opened ? "lay" : "open") : "discard";
  return t.promptDiscard({ ...who, next, last: view.stock === 0 });
}
