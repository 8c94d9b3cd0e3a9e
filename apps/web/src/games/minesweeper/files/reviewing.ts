// What the review page does with files. The readers and the writer load only when they are needed.
import { ok, type Result } from "@pegbox/core";
import { t } from "@pegbox/messages/minesweeper-drop";
import type { Action } from "@pegbox/play";
import { fileSubject, type Subject } from "@pegbox/play/games/minesweeper/review";
import { browserStore } from "../../../frame/browserStore.ts";
import { download } from "../../../frame/download.ts";

export async function keptSubject(key: string): Promise<Result<Subject>> {
  const { recallReplay } = await import("@pegbox/play/games/minesweeper/boardFile");
  const replay = await recallReplay(browserStore, key);
  return replay.ok ? ok(fileSubject(replay.value)) : replay;
}

export function exportAction({ id, replay }: Subject, onRefusal: (why: string) => void): Action {
  async function run(): Promise<void> {
    const { formatRawvf } = await import("@pegbox/play/games/minesweeper/boardFile");
    const text = formatRawvf(replay);
    if (!text.ok) return onRefusal(text.error.reason);
    download(`minesweeper-${id ?? "replay"}.rawvf`, new Blob([text.value]));
  }
  return { key: "e", label: t.exportReplay(), run };
}
