import { type Colour, palette, type View } from "@pegbox/core/mastermind";
import * as z from "zod/mini";
import type { Message } from "../../action.ts";
import { type Draft, emptyDraft } from "./draft.ts";

export type Mark = "out" | "sure";

/** Something that the player has turned aside to do. Escape leaves it. */
export type Detour =
  | { readonly type: "mend"; readonly row: number }
  | { readonly type: "swap" | "show" | "mark" | "resign" };

/** What belongs to the screen and not to the game. */
export interface Desk {
  readonly draft: Draft;
  /** The keys of a half-given answer. */
  readonly typed: string;
  readonly marks: Readonly<Partial<Record<Colour, Mark>>>;
  /** The round on show. It lags behind the match until the player has seen a round's end. */
  readonly round: number;
  readonly detour: Detour | null;
  /** The row that was last recalled, so that recalling again goes further back. */
  readonly recalled: number | null;
  /** A guess was submitted while the setter was still busy, and goes as soon as it may. */
  readonly eager: boolean;
  readonly message: Message | null;
}

const DESK_FORMAT = 1;

const savedDesk = z.object({
  format: z.literal(DESK_FORMAT),
  round: z.int(),
  pegs: z.array(z.nullable(z.string())),
  held: z.array(z.boolean()),
  marks: z.record(z.string(), z.optional(z.enum(["out", "sure"]))),
});

export function clearDesk({ rules, round }: View): Desk {
  return {
    draft: emptyDraft(rules),
    typed: "",
    marks: {},
    round: round.index,
    detour: null,
    recalled: null,
    eager: false,
    message: null,
  };
}

export function packDesk({ round, draft, marks }: Desk): z.infer<typeof savedDesk> {
  return { format: DESK_FORMAT, round, pegs: [...draft.pegs], held: [...draft.held], marks };
}

/** A clear desk if what was saved does not belong to this round. */
export function unpackDesk(view: View, data: unknown): Desk {
  const desk = clearDesk(view);
  const saved = savedDesk.safeParse(data).data;
  if (saved?.round !== view.round.index) return desk;
  const colours = [...palette(view.rules)];
  const pegs = desk.draft.pegs.map((_, at) => colours.find((c) => c === saved.pegs[at]) ?? null);
  const held = pegs.map((peg, at) => peg !== null && saved.held[at] === true);
  return {
    ...desk,
    marks: saved.marks,
    draft: { pegs, held, cursor: Math.max(pegs.indexOf(null), 0) },
  };
}
