import type { Tile } from "@pegbox/core/okey";
import { type Message, say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/okey-screen";
import type { Remark } from "../../../frame/action.ts";
import type { JobState } from "../../../frame/latestJob.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import type { Marked, Rack } from "../rack.ts";
import { type RackTile, typedSlot } from "../rackView.ts";
import type { TileGame, TileSnapshot } from "../tileGame.ts";
import { GUIDE } from "../tileGame.ts";
import { headlineOf, playerName, verdictMessage } from "../words.ts";
import { drawnSlot } from "./follow.ts";
import type { Doubt, Panel, TileUiState } from "./uiState.ts";

/** What the screen waits for. "result" is the end of a hand, and "over" that of the match. */
export type Task = "draw" | "discard" | "wait" | "handover" | "result" | "over";

/** The rack, and what the player is doing with it. */
interface RackModel<Piece extends RackTile = RackTile> {
  /** Rows of slots. Null for a spectator, and while it is covered. */
  readonly rack: readonly (Piece | null)[] | null;
  readonly cursor: number;
  readonly held: number | null;
  readonly typed: string;
  /** The tile that Discard would throw: the one held, pointed at, advised or at the cursor. */
  readonly chosen: Tile | null;
  readonly chosenSlot: number;
}

/** What every game of tiles gives an app to draw. Sentences name tiles by code: see `splitTiles`. */
export interface TileViewModel<T extends TileGame = TileGame, Piece extends RackTile = RackTile>
  extends RackModel<Piece> {
  /** While the rack is covered, the view has none. */
  readonly snapshot: MatchSnapshot<T>;
  readonly task: Task;
  /** A move is on its way to the table, and no other can be made. */
  readonly sending: boolean;
  readonly doubt: Doubt | null;
  readonly panel: Panel | null;
  /** The hand whose end is on show. */
  readonly result: T["view"]["results"][number] | null;
  /** The moves that brought this snapshot, in words. */
  readonly news: string;
  readonly prompt: string;
  readonly remark: Remark | null;
  /** The remark only repeats moves, which `news` has told already. */
  readonly recapping: boolean;
}

interface Stage<T extends TileGame> {
  readonly task: Task;
  readonly result: T["view"]["results"][number] | null;
  /** Nothing may show or give away the viewer's tiles. */
  readonly covered: boolean;
}

export function stageOf<T extends TileGame>(
  snapshot: MatchSnapshot<T>,
  uiState: TileUiState,
): Stage<T> {
  const { view, viewer, here } = snapshot;
  const task = taskOf(snapshot, uiState);
  const result = (task === "over" ? view.results.at(-1) : view.results[uiState.read]) ?? null;
  const covered = result !== null || (here.length > 1 && uiState.ready !== viewer);
  return { task, result, covered };
}

function taskOf({ view, viewer, here }: TileSnapshot, uiState: TileUiState): Task {
  if (view.step === "over") return "over";
  if (uiState.read < view.results.length) return "result";
  if (view.turn !== viewer) return "wait";
  return here.length > 1 && uiState.ready !== viewer ? "handover" : view.step;
}

export function rackModelOf<Piece extends RackTile>(
  rack: readonly (Piece | null)[] | null,
  { pointed, typed, held, cursor }: TileUiState,
): RackModel<Piece> {
  const advised = pointed ? -1 : advisedSlot(rack);
  // After a tile that is not held has been typed, Enter must not throw some other.
  const missed = typedSlot(typed, rack ?? []) === -1;
  const chosenSlot = missed ? -1 : (held ?? (advised < 0 ? cursor : advised));
  return {
    rack,
    cursor,
    held: rack && held,
    typed: rack === null ? "" : typed,
    chosen: rack?.[chosenSlot]?.tile ?? null,
    chosenSlot,
  };
}

/** The slot of the tile that the hint or the guide says to part with, or -1. */
export function advisedSlot(rack: RackModel["rack"]): number {
  return rack?.findIndex((piece) => piece?.advised) ?? -1;
}

interface Marks<Group extends Marked> {
  readonly groups: readonly Group[];
  readonly drawn: Tile | null;
  readonly advised: Tile | null;
  /** The id of the tile that is on its way to the table. */
  readonly leaving: number | undefined;
}

/** The rack's tiles with their marks. Of twins, the one advised is one that lies in no group. */
export function markTiles<Group extends Marked>(
  rack: Rack,
  okey: Tile,
  marks: Marks<Group>,
): ((Omit<RackTile, "group"> & { readonly group: Group | null }) | null)[] {
  const drawn = drawnSlot(rack, marks);
  const groupAt = (slot: number): Group | undefined =>
    marks.groups.find(({ from, tiles }) => slot >= from && slot < from + tiles.length);
  const twins = [...rack.keys()].filter((slot) => rack[slot]?.tile === marks.advised);
  const advised = twins.findLast((slot) => !groupAt(slot)) ?? twins.at(-1);
  return rack.map((piece, slot) => {
    if (piece === null) return null;
    const group = groupAt(slot);
    const face = piece.tile === "F" ? okey : group?.faces[slot - group.from];
    return {
      ...piece,
      drawn: slot === drawn,
      misfit: false,
      advised: slot === advised,
      leaving: piece.id === marks.leaving,
      group: group ?? null,
      standsFor: face === undefined || face === piece.tile ? null : face,
    };
  });
}

/** What there is to say under the result of the hand with this index. */
export function asideTo(snapshot: TileSnapshot, index: number): Remark | null {
  const { help, refereed, view, viewer } = snapshot;
  if (index === 0 && help.includes(GUIDE)) return info(m.farewell());
  return refereed && view.turn === viewer ? info(m.tableWaits()) : null;
}

export function remarkOn(hint: JobState<{ readonly message: Message }> | null): Remark | null {
  if (hint === null) return null;
  if (hint.state !== "failed")
    return info(hint.state === "done" ? hint.value.message : m.thinking());
  return { tone: "refusal", message: m.noHint({ why: hint.message ?? hint.reason }) };
}

export function info(message: Message): Remark {
  return { tone: "info", message };
}

/** Null in the viewer's own turn, when the game has the prompt. */
export function waitingPrompt(
  snapshot: TileSnapshot,
  { task, result }: Stage<TileGame>,
): string | null {
  const name = playerName(snapshot, snapshot.view.turn);
  if (task === "over") return say(verdictMessage(snapshot));
  if (result !== null) return headlineOf(snapshot, result);
  if (task === "wait") return t.playing({ name });
  return task === "handover" ? t.handOver({ name }) : null;
}
