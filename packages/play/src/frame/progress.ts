import { type Reader, readerOf } from "@pegbox/core";
import * as z from "zod/mini";
import { inBatches } from "./batches.ts";
import type { Store } from "./store.ts";

/**
 * What a player has solved. Each puzzle has an entry of its own, with a grade that only ever
 * rises, so windows and devices merge by keeping the higher.
 */
export const PROGRESS_COLLECTION = "progress";

const PROGRESS_FORMAT = 1;

/** Grades from 1 up, by key. */
export type Progress = Readonly<Record<string, number>>;

const readEntry: Reader<{ grade: number }> = readerOf(
  PROGRESS_COLLECTION,
  z.object({ format: z.literal(PROGRESS_FORMAT), grade: z.int().check(z.positive()) }),
);

export function formatGrade(grade: number): string {
  return JSON.stringify({ format: PROGRESS_FORMAT, grade });
}

/** The grade in an entry: 0 if there is none or it is damaged, and null if it is a newer Pegbox's. */
export function parseGrade(text: string | undefined): number | null {
  try {
    const data = JSON.parse(text ?? "");
    const entry = readEntry(data);
    return entry.ok ? entry.value.grade : data.format > PROGRESS_FORMAT ? null : 0;
  } catch {
    return 0;
  }
}

/** The grades of these keys, or of all. Those with none are left out. */
export async function readProgress(store: Store, keys?: readonly string[]): Promise<Progress> {
  const all = keys ?? (await store.list(PROGRESS_COLLECTION)).map(({ key }) => key).sort();
  const entries = await inBatches(all, async (key) => {
    const grade = parseGrade(await store.read(PROGRESS_COLLECTION, key));
    return grade ? [[key, grade] as const] : [];
  });
  return Object.fromEntries(entries.flat());
}

export async function raiseGrade(store: Store, key: string, grade: number): Promise<void> {
  for (;;) {
    const text = await store.read(PROGRESS_COLLECTION, key);
    if ((parseGrade(text) ?? grade) >= grade) return;
    if (await store.replace(PROGRESS_COLLECTION, key, text, formatGrade(grade))) return;
  }
}
