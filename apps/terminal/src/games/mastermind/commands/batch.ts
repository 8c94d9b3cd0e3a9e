import { readerOf } from "@pegbox/core";
import { STRATEGIES } from "@pegbox/core/mastermind";
import { m } from "@pegbox/messages/mastermind-output";
import * as z from "zod/mini";
import { serveBatch } from "../../../frame/batch.ts";
import { rulesOf, usualName } from "../flags.ts";
import { reportBreak } from "./break.ts";
import type { CommandFlags, CommandName } from "./flags.ts";
import { advise } from "./hint.ts";
import { reportReview } from "./review.ts";
import { scoreWords } from "./score.ts";
import { typedCode as code, typedRow as row } from "./typedRequest.ts";

const strategy = z.optional(z.pipe(z.pipe(z.string(), z.transform(usualName)), z.enum(STRATEGIES)));

/** The rules come from the flags, and hold for every request. */
export function serve(name: CommandName, flags: CommandFlags): Promise<void> {
  const rules = rulesOf(flags);
  const flagsFor = (request: Pick<CommandFlags, "strategy">): CommandFlags => ({
    ...flags,
    strategy: request.strategy ?? flags.strategy,
  });
  switch (name) {
    case "score":
      return serveBatch(readerOf(m.request(), z.object({ code, guess: code })), (request) =>
        scoreWords(rules, [request.code, request.guess]),
      );
    case "hint":
      return serveBatch(
        readerOf(m.request(), z.object({ rows: z.array(row), strategy })),
        (request) => advise(request.rows, flagsFor(request)),
      );
    case "break":
      return serveBatch(readerOf(m.request(), z.object({ code, strategy })), (request) =>
        reportBreak([request.code], flagsFor(request)),
      );
    case "review":
      return serveBatch(
        readerOf(m.request(), z.object({ code, guesses: z.array(code) })),
        (request) => reportReview([request.code, ...request.guesses], flags),
      );
  }
}
