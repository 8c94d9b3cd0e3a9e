import { inBatches } from "../../frame/batches.ts";
import {
  formatGrade,
  PROGRESS_COLLECTION,
  type Progress,
  parseGrade,
} from "../../frame/progress.ts";
import type { Store } from "../../frame/store.ts";
import type { Change } from "./changes.ts";

/** Takes each grade that is higher than the one here. */
export async function planProgress(store: Store, incoming: Progress): Promise<Change[]> {
  const changes = await inBatches(Object.entries(incoming), async ([key, grade]) => {
    const from = await store.read(PROGRESS_COLLECTION, key);
    if ((parseGrade(from) ?? grade) >= grade) return [];
    return [{ collection: PROGRESS_COLLECTION, key, from, to: formatGrade(grade) }];
  });
  return changes.flat();
}
