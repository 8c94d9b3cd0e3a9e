import { type LastMove, type Okey, TILES } from "@pegbox/core/okey";
import * as z from "zod/mini";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { packTileUiState, savedRacks, unpackTileUiState } from "../tileScreen/savedUiState.ts";
import type { UiState } from "./uiState.ts";

const savedUiState = z.object({
  format: z.literal([1, 2, 3]),
  hand: z.int(),
  sorted: z.boolean(),
  racks: savedRacks,
  // Format 1 lacks these.
  otherRacks: z.optional(savedRacks),
  read: z.optional(z.int()),
  // Format 2 lacks these: the hand's log, and how many moves the match had when it was written.
  log: z.optional(
    z.array(
      z.tuple([z.int(), z.enum(["draw", "take", "discard", "show"]), z.nullable(z.enum(TILES))]),
    ),
  ),
  moves: z.optional(z.int()),
});

type Saved = z.infer<typeof savedUiState>;

export function packUiState(snapshot: MatchSnapshot<Okey>, uiState: UiState): Saved {
  return {
    format: 3,
    ...packTileUiState(snapshot, uiState),
    log: uiState.log.flatMap(({ seat, type, tile }) =>
      type === "finish" ? [] : [[seat, type, tile]],
    ),
    moves: snapshot.moves,
  };
}

export function unpackUiState(snapshot: MatchSnapshot<Okey>, data: unknown): UiState {
  const found = savedUiState.safeParse(data).data;
  const log = unpackLog(snapshot, found?.hand === snapshot.view.hand ? found : undefined);
  return { ...unpackTileUiState(snapshot, found), log, misfits: [] };
}

/** Of moves that were made while the screen was closed, only the last is known. */
function unpackLog({ view, moves }: MatchSnapshot<Okey>, saved: Saved | undefined): LastMove[] {
  if (view.last === null || view.last.endedHand) return [];
  const savedAt = saved?.moves ?? Number.POSITIVE_INFINITY;
  if (saved?.log === undefined || savedAt > moves) return [view.last];
  const log = saved.log.map(([seat, type, tile]) => ({ seat, type, tile, endedHand: false }));
  return savedAt === moves ? log : [...log, view.last];
}
