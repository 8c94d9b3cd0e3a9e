import { ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { m } from "@pegbox/messages/history";
import type { Summary } from "./summary.ts";

/** The match whose id is, or alone starts with, what was typed. */
export function findById(summaries: readonly Summary[], typed: string): Result<Summary> {
  const start = tidy(typed);
  const fitting = summaries.filter(({ id }) => start !== "" && id.toLowerCase().startsWith(start));
  const found = fitting.length === 1 ? fitting[0] : fitting.find(({ id }) => tidy(id) === start);
  if (found !== undefined) return ok(found);
  const [first, second] = fitting.map(({ id }) => id);
  return first === undefined || second === undefined
    ? refuse("no-match", m.noMatch({ typed: quote(typed) }))
    : refuse(
        "ambiguous",
        m.ambiguous({ count: fitting.length, typed: quote(typed), first, second }),
      );
}
