import { resolve } from "node:path";
import { unwrap } from "@pegbox/core";
import { formatRawvf } from "@pegbox/core/minesweeper/replay";
import { say } from "@pegbox/messages";
import type { Store } from "@pegbox/play";
import type { GlobalFlags } from "../../../frame/flags.ts";
import { answer } from "../../../frame/output.ts";
import { writeReplay } from "../boardFile.ts";
import { subjectOf } from "../review/command.ts";

export async function runExport(
  store: Store,
  typed: string | undefined,
  flags: GlobalFlags & { readonly output?: string },
): Promise<void> {
  const { id, replay } = await subjectOf(store, typed);
  if (flags.output === undefined) {
    const rawvf = unwrap(formatRawvf(replay));
    answer(flags, { id, rawvf }, () => [rawvf.trimEnd()]);
  } else {
    const written = unwrap(await writeReplay(flags.output, replay));
    answer(flags, { id, file: resolve(flags.output) }, () => [say(written)]);
  }
}
