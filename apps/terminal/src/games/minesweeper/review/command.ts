import { existsSync } from "node:fs";
import { review } from "@pegbox/ai/minesweeper/review";
import { quote, unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/minesweeper-review-terminal";
import type { Store } from "@pegbox/play";
import {
  fileSubject,
  findSubject,
  reviewJson,
  type Subject,
} from "@pegbox/play/games/minesweeper/review";
import { reject } from "../../../frame/exit.ts";
import type { GlobalFlags } from "../../../frame/flags.ts";
import type { CommandContext } from "../../../frame/plugins.ts";
import { readReplay } from "../boardFile.ts";
import { reportOf } from "./report.ts";

export async function runReview(
  typed: string | undefined,
  { json }: GlobalFlags,
  { openApp, launch }: CommandContext,
): Promise<void> {
  const subject = await subjectOf((await openApp()).store, typed);
  await launch({
    async inLines(_app, io) {
      const graded = review(subject.replay);
      if (json) return reviewJson(subject.replay, graded);
      for (const line of reportOf(subject, graded)) io.say(line);
      return null;
    },
    onScreen: async (app) => (await import("../screen/screens.tsx")).reviewPage(app, subject),
  });
}

/** No id has a dot or a slash, so such a name is a file's even where there is none. */
export async function subjectOf(store: Store, typed: string | undefined): Promise<Subject> {
  if (typed !== undefined && (/^-$|[./\\]/.test(typed) || existsSync(typed))) {
    return fileSubject(unwrap(await readReplay(typed)));
  }
  const found = await findSubject(store, typed);
  const unknown = typed !== undefined && !found.ok && found.error.code === "no-match";
  return unknown ? reject(m.neither({ typed: quote(typed) })) : unwrap(found);
}
