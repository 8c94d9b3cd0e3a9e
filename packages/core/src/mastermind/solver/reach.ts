import { ok, type Result, refuse } from "../../result.ts";
import { plural } from "../../text.ts";
import { codeCount } from "../code.ts";
import type { Strategy } from "../move.ts";
import type { Board } from "../rules.ts";

/** Whether a strategy can play whole games on a board. */
export function checkStrategy(board: Board, strategy: Strategy): Result<null> {
  if (strategy === "best" || strategy === "random") return ok(null);
  const codes = codeCount(board);
  if (codes <= (strategy === "optimal" ? 5040 : 120_000)) return ok(null);
  return refuse(
    "too-large",
    `This board has ${plural(codes, "code")}, too many for ${strategy}. Try best, or fewer pegs or colours.`,
  );
}
