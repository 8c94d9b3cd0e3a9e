import { createReadStream } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { ok, printable, type Result, refuse, unwrap } from "@pegbox/core";
import { m, t } from "@pegbox/messages/terminal-history";
import { describeUnreadable } from "@pegbox/play/features/history";
import {
  checkExportSize,
  describeExportedPuzzles,
  describeImport,
  type Exported,
  exportAll,
  type Imported,
  importAll,
  looksLikeExport,
} from "@pegbox/play/features/transfer";
import writeFileAtomic from "write-file-atomic";
import { beforeLeaving } from "../../frame/exit.ts";
import { causeOf } from "../../frame/files.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import { unlessMissing } from "../../frame/lock.ts";
import { answer, warn } from "../../frame/output.ts";
import type { App } from "../../frame/plugins.ts";
import { catchUp } from "./tables.ts";

const STANDARD_STREAM = "-";
const HEAD_BYTES = 400;

export interface Written extends Omit<Exported, "text"> {
  readonly file: string;
}

function failure(path: string, error: unknown): { path: string; cause: string } {
  return { path: printable(path), cause: printable(causeOf(error)) };
}

/** The file is replaced whole or not at all, and unless forced only if it is an earlier export. */
export async function exportTo(
  { store, histories }: App,
  path: string,
  force = false,
): Promise<Result<Written>> {
  await catchUp(store);
  const exported = await exportAll(store, histories);
  if (!exported.ok) return exported;
  const { text, ...counts } = exported.value;
  try {
    const there = await unlessMissing(stat(path));
    if (there?.isFile() && there.size > 0 && !force) {
      const head = await buffer(createReadStream(path, { end: HEAD_BYTES }));
      if (!looksLikeExport(head))
        return refuse("in-the-way", m.notAnExport({ path: printable(path) }));
    }
    // A pipe or a device cannot be replaced. Unfinished games hold secret codes.
    if (there && !there.isFile()) await writeFile(path, text);
    else await writeFileAtomic(path, text, { mode: there?.mode ?? 0o600 });
    return ok({ file: resolve(path), ...counts });
  } catch (error) {
    return refuse("unwritable", m.unwritable(failure(path, error)));
  }
}

export function describeExport({ file, games, preferences, puzzles, unreadable }: Written): string {
  const done = t.exported({ games, preferences, file });
  return printable(
    [describeUnreadable(unreadable), done, describeExportedPuzzles(puzzles)]
      .filter(Boolean)
      .join(" "),
  );
}

export async function importFrom(
  { store, histories }: App,
  path: string,
): Promise<Result<Imported>> {
  const bytes = await readWithinLimit(path).catch((error: unknown) =>
    refuse("unreadable", m.unreadable(failure(path, error))),
  );
  if (!bytes.ok) return bytes;
  const stop = new AbortController();
  const imported = importAll(store, histories, bytes.value, stop.signal);
  // Leaving halfway takes back what has been written.
  const cancelCleanup = beforeLeaving(() => {
    stop.abort();
    return imported;
  });
  return imported.finally(cancelCleanup);
}

async function readWithinLimit(path: string): Promise<Result<Uint8Array>> {
  const piped = path === STANDARD_STREAM;
  const known = checkExportSize(piped ? 0 : (await stat(path)).size);
  if (!known.ok) return known;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of piped ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    const fits = checkExportSize(size);
    if (!fits.ok) return fits;
    chunks.push(chunk);
  }
  return ok(Buffer.concat(chunks));
}

export async function exportCommand(
  app: App,
  path: string,
  flags: GlobalFlags & { force?: boolean },
): Promise<void> {
  const { store, histories } = app;
  if (path === STANDARD_STREAM) {
    await catchUp(store);
    const { text, unreadable } = unwrap(await exportAll(store, histories));
    warn(describeUnreadable(unreadable));
    process.stdout.write(text);
    return;
  }
  const written = unwrap(await exportTo(app, path, flags.force));
  answer(flags, written, () => [describeExport(written)]);
}

export async function importCommand(app: App, path: string, flags: GlobalFlags): Promise<void> {
  const imported = unwrap(await importFrom(app, path));
  answer(flags, imported, () => [describeImport(imported)]);
}
