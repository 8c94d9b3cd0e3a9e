/** Enough to keep a disk or a database busy, and far below any limit on open files. */
const AT_ONCE = 64;

/** Works through the items in order, some at a time. A failure is thrown once its batch has ended. */
export async function inBatches<Item, Value>(
  items: readonly Item[],
  work: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  for (let from = 0; from < items.length; from += AT_ONCE) {
    for (const result of await Promise.allSettled(items.slice(from, from + AT_ONCE).map(work))) {
      if (result.status === "rejected") throw result.reason;
      values.push(result.value);
    }
  }
  return values;
}
