import { TILES } from "@pegbox/core/okey";
import { applySteps, beginTurn, type Okey101, okey101, type Step } from "@pegbox/core/okey101";
import * as z from "zod/mini";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import {
  packRack,
  packTileUiState,
  savedRack,
  savedRacks,
  unpackRack,
  unpackTileUiState,
} from "../../okey/tileScreen/savedUiState.ts";
import { loggedIn } from "./follow.ts";
import type { Draft, Logged, UiState } from "./uiState.ts";

type Snapshot = MatchSnapshot<Okey101>;

const tile = z.enum(TILES);
const kind = z.enum(["melds", "pairs"]);
/** Checked by the game's own reader of moves. */
const steps = z.custom<readonly Step[]>(
  (data) =>
    Array.isArray(data) && okey101.read.move({ type: "turn", steps: data, discard: "F" }).ok,
);

const logged = z.union([
  z.object({ type: z.literal("draw"), seat: z.int(), tile: z.nullable(tile) }),
  z.object({
    type: z.literal("turn"),
    seat: z.int(),
    took: z.nullable(tile),
    steps,
    opening: z.nullable(z.object({ kind, value: z.int() })),
    discard: tile,
    fine: z.nullable(z.enum(["okey", "fits"])),
    endedHand: z.boolean(),
  }),
]);

const savedUiState = z.object({
  format: z.literal(1),
  hand: z.int(),
  sorted: z.boolean(),
  racks: savedRacks,
  otherRacks: savedRacks,
  read: z.int(),
  orders: z.record(z.string(), kind),
  /** How many moves the match had when this was written. */
  moves: z.int(),
  log: z.array(logged),
  drafts: z.array(z.object({ take: z.boolean(), steps, before: savedRack })),
});

type Saved = z.infer<typeof savedUiState>;

export function packUiState(snapshot: Snapshot, uiState: UiState): unknown {
  const { orders, log, drafts } = uiState;
  return {
    format: 1,
    ...packTileUiState(snapshot, uiState),
    orders,
    moves: snapshot.moves,
    log,
    drafts: drafts.map((draft) => ({ ...draft, before: packRack(draft.before) })),
  };
}

export function unpackUiState(snapshot: Snapshot, data: unknown): UiState {
  const found = savedUiState.safeParse(data).data;
  const saved = found?.hand === snapshot.view.hand ? found : undefined;
  return {
    ...unpackTileUiState(snapshot, found),
    log: unpackLog(snapshot, saved),
    drafts: saved?.moves === snapshot.moves ? unpackDrafts(snapshot, saved) : [],
    orders: saved?.orders ?? {},
    placing: null,
  };
}

/** Of moves that were made while the screen was closed, only the last is known. */
function unpackLog(snapshot: Snapshot, saved: Saved | undefined): Logged[] {
  const { view, moves } = snapshot;
  if (view.last === null || view.last.endedHand) return [];
  if (saved?.moves === moves) return saved.log;
  return [...(saved && saved.moves < moves ? saved.log : []), ...loggedIn(snapshot, view)];
}

/** Those that the viewer could make now. */
function unpackDrafts({ view }: Snapshot, saved: Saved): Draft[] {
  return saved.drafts.flatMap((draft) => {
    const before = unpackRack(draft.before);
    const due = view.viewer === view.turn && view.step === (draft.take ? "draw" : "discard");
    const legal = due && applySteps(beginTurn(view, draft.take), draft.steps).ok;
    return before !== null && legal ? [{ ...draft, before }] : [];
  });
}
