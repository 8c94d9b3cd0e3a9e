import { createReadStream } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { ok, plural, printable, type Result, refuse, unwrap } from "@pegbox/core";
import type { Store } from "@pegbox/play";
import {
  checkExportSize,
  describeImport,
  describeUnreadable,
  type Exported,
  exportAll,
  type Imported,
  importAll,
  looksLikeExport,
} from "@pegbox/play/features";
import writeFileAtomic from "write-file-atomic";
import { openApp } from "../../frame/app.ts";
import { beforeLeaving } from "../../frame/exit.ts";
import { causeOf } from "../../frame/files.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import { unlessMissing } from "../../frame/lock.ts";
import { answer } from "../../frame/output.ts";
import { catchUp } from "./tables.ts";

const STANDARD_STREAM = "-";
const HEAD_BYTES = 400;

export interface Written extends Omit<Exported, "text"> {
  readonly file: string;
}

/** The file is replaced whole or not at all, and unless forced only if it is an earlier export. */
export async function exportTo(
  store: Store,
  path: string,
  force = false,
): Promise<Result<Written>> {
  await catchUp(store);
  const exported = await exportAll(store);
  if (!exported.ok) return exported;
  const { text, ...counts } = exported.value;
  try {
    const there = await unlessMissing(stat(path));
    if (there?.isFile() && there.size > 0 && !force) {
      const head = await buffer(createReadStream(path, { end: HEAD_BYTES }));
      const reason = `${path} is there already, and is not an export. Choose another name, or use --force.`;
      if (!looksLikeExport(head)) return refuse("in-the-way", printable(reason));
    }
    // A pipe or a device cannot be replaced. Unfinished games hold secret codes.
    if (there && !there.isFile()) await writeFile(path, text);
    else await writeFileAtomic(path, text, { mode: there?.mode ?? 0o600 });
    return ok({ file: resolve(path), ...counts });
  } catch (error) {
    return refuse("unwritable", printable(`${path} cannot be written: ${causeOf(error)}.`));
  }
}

export function describeExport({ file, games, preferences, unreadable }: Written): string {
  const done = `Exported ${plural(games, "game")} and ${plural(preferences, "preference")} to ${file}`;
  return printable([describeUnreadable(unreadable), done].filter(Boolean).join(" "));
}

export async function importFrom(store: Store, path: string): Promise<Result<Imported>> {
  const bytes = await readWithinLimit(path).catch((error: unknown) =>
    refuse("unreadable", printable(`${path} cannot be read: ${causeOf(error)}.`)),
  );
  if (!bytes.ok) return bytes;
  const stop = new AbortController();
  const imported = importAll(store, bytes.value, stop.signal);
  // Leaving halfway takes back what has been written.
  const callOff = beforeLeaving(() => {
    stop.abort();
    return imported;
  });
  return imported.finally(callOff);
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
  path: string,
  flags: GlobalFlags & { force?: boolean },
): Promise<void> {
  const { store } = openApp(flags.seed);
  if (path === STANDARD_STREAM) {
    await catchUp(store);
    const { text, unreadable } = unwrap(await exportAll(store));
    if (unreadable > 0) process.stderr.write(`Warning: ${describeUnreadable(unreadable)}\n`);
    process.stdout.write(text);
    return;
  }
  const written = unwrap(await exportTo(store, path, flags.force));
  answer(flags, written, () => [describeExport(written)]);
}

export async function importCommand(path: string, flags: GlobalFlags): Promise<void> {
  const imported = unwrap(await importFrom(openApp(flags.seed).store, path));
  answer(flags, imported, () => [describeImport(imported)]);
}
