// An import plays every game in the file through, which would freeze the page.

import { ok, type Result, refuse } from "@pegbox/core";
import { m, t } from "@pegbox/messages/web-settings";
import { reasonOf } from "@pegbox/play";
import {
  checkExportSize,
  describeImport,
  describeUnreadable,
  exportAll,
  exportName,
  importAll,
} from "@pegbox/play/features";
import { inOneStep } from "../../frame/browserStore.ts";

/** A file to import, or null for an export. */
export type TransferRequest = File | null;

export type TransferReply = Result<{ readonly words: string; readonly file: File | null }>;

self.onmessage = async ({ data: file }: MessageEvent<TransferRequest>) => {
  const reply = await (file === null ? exportFile() : importFile(file)).catch((error: unknown) =>
    refuse("failed", m.transferFailed({ reason: reasonOf(error) })),
  );
  self.postMessage(reply);
};

async function exportFile(): Promise<TransferReply> {
  const exported = await inOneStep(exportAll);
  if (!exported.ok) return exported;
  const { text, games, unreadable } = exported.value;
  const file = new File([text], exportName(), { type: "application/json" });
  const words = `${t.exported({ games, file: file.name })} ${describeUnreadable(unreadable) ?? ""}`;
  return ok({ words, file });
}

async function importFile(file: File): Promise<TransferReply> {
  const size = checkExportSize(file.size);
  if (!size.ok) return size;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const imported = await inOneStep((store) => importAll(store, bytes));
  return imported.ok ? ok({ words: describeImport(imported.value), file: null }) : imported;
}
