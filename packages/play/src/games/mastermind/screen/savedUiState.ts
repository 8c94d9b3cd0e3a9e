import { type Mastermind, palette } from "@pegbox/core/mastermind";
import * as z from "zod/mini";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { emptyDraft } from "./draft.ts";
import { uiStateAfterMove } from "./follow.ts";
import { clearUiState, type UiState } from "./uiState.ts";
import type { ViewModel } from "./viewModel.ts";

const format1 = {
  format: z.literal(1),
  round: z.int(),
  pegs: z.array(z.nullable(z.string())),
  held: z.array(z.boolean()),
  marks: z.record(z.string(), z.optional(z.enum(["out", "sure"]))),
};

const format2 = z.object({
  ...format1,
  format: z.literal(2),
  odds: z.boolean(),
  /** The position that the rest was meant for. */
  moves: z.int(),
  cursor: z.int(),
  typed: z.string(),
  detour: z.nullable(
    z.union([
      z.object({ type: z.literal("mend"), row: z.int() }),
      z.object({ type: z.enum(["swap", "show", "mark"]) }),
    ]),
  ),
});

const savedUiState = z.union([format2, z.object(format1)]);

/** A half-entered code is a secret, and a question is asked afresh, so neither is kept. */
export function packUiState(
  uiState: UiState,
  { snapshot, drafting }: ViewModel,
): z.infer<typeof format2> {
  const { round, marks, odds, typed, detour } = uiState;
  const { pegs, held, cursor } =
    drafting === "code" ? emptyDraft(snapshot.view.rules) : uiState.draft;
  return {
    format: 2,
    round,
    pegs: [...pegs],
    held: [...held],
    marks,
    odds,
    moves: snapshot.moves,
    cursor,
    typed,
    detour: detour?.type === "resign" ? null : detour,
  };
}

/** As much of what was saved as still belongs to this snapshot. */
export function unpackUiState(snapshot: MatchSnapshot<Mastermind>, data: unknown): UiState {
  const { view, status } = snapshot;
  const clear = clearUiState(view);
  const saved = savedUiState.safeParse(data).data;
  // The game before may still be on show. Format 1 was not saved when the players moved on from it.
  const lingers = saved?.format === 2 && !status.over && saved.round === clear.round - 1;
  if (saved === undefined || !(saved.round === clear.round || lingers)) {
    return uiStateAfterMove(clear, snapshot, snapshot);
  }
  const colours = [...palette(view.rules)];
  const pegs = clear.draft.pegs.map((_, at) => colours.find((c) => c === saved.pegs[at]) ?? null);
  const held = pegs.map((peg, at) => peg !== null && saved.held[at] === true);
  const draft = { pegs, held, cursor: Math.max(pegs.indexOf(null), 0) };
  const odds = saved.format === 2 && saved.odds;
  const uiState = { ...clear, round: saved.round, marks: saved.marks, odds, draft };
  if (saved.format === 1 || saved.moves !== snapshot.moves)
    return uiStateAfterMove(uiState, snapshot, snapshot);
  const cursor = Math.max(0, Math.min(saved.cursor, pegs.length));
  return { ...uiState, draft: { ...draft, cursor }, typed: saved.typed, detour: saved.detour };
}
