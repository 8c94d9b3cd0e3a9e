// Apart from the rest of the client, so that a page can ask before it loads that.
import type { Store } from "@pegbox/play";

export const CREDENTIALS = "tables";

/** Whether this device keeps the credential of any seat. */
export async function hasAnySeat(store: Store): Promise<boolean> {
  return (await store.list(CREDENTIALS)).length > 0;
}
