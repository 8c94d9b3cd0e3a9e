import { ok, type Result, refuse } from "@pegbox/core";
import { m, t } from "@pegbox/messages/transfer";
import { inBatches } from "../../frame/batches.ts";
import { reasonOf } from "../../frame/jobRunner.ts";
import type { Store } from "../../frame/store.ts";

/** An entry's text before and after. Undefined is no entry. */
export interface Change {
  readonly collection: string;
  readonly key: string;
  readonly from: string | undefined;
  readonly to: string | undefined;
  readonly writtenAt?: number;
}

/** Makes every change, or takes back those that it made. */
export async function applyAll(
  store: Store,
  changes: readonly Change[],
  signal?: AbortSignal,
): Promise<Result<null>> {
  const made: Change[] = [];

  async function apply(change: Change): Promise<void> {
    const { collection, key, from, to, writtenAt } = change;
    if (signal?.aborted) throw new Error(t.stopped());
    if (from !== undefined && (await store.read(collection, key)) !== from) {
      throw new Error(t.overtaken());
    }
    await (to === undefined
      ? store.remove(collection, key)
      : store.write(collection, key, to, writtenAt));
    made.push(change);
  }

  try {
    // New entries go first and removals last, so that even a power cut loses no game, and a full
    // disk is met while undoing is still only deleting.
    await inBatches(
      changes.filter(({ from }) => from === undefined),
      apply,
    );
    await inBatches(
      changes.filter(({ from, to }) => from !== undefined && to !== undefined),
      apply,
    );
    await inBatches(
      changes.filter(({ to }) => to === undefined),
      apply,
    );
    return ok(null);
  } catch (error) {
    const undone = await inBatches(made, ({ collection, key, from }) =>
      (from === undefined
        ? store.remove(collection, key)
        : store.write(collection, key, from)
      ).then(
        () => true,
        () => false,
      ),
    );
    return refuse(
      "not-written",
      m.failed({ reason: reasonOf(error), undone: undone.every(Boolean) }),
    );
  }
}
