import type { Store } from "./store.ts";

const COLLECTION = "cache";

/** Something worked out from the records and kept for speed. Neither call fails. */
export interface Cache<Value> {
  /** Undefined if it is missing, of another format, or not exactly as it was written. */
  read(store: Store): Promise<Value | undefined>;
  write(store: Store, value: Value): Promise<void>;
}

/** Raise `format` whenever the value's shape or meaning changes. */
export function defineCache<Value>(key: string, format: number): Cache<Value> {
  // A checksum costs a fraction of what checking every field would.
  const headOf = (body: string): string =>
    `{"format":${format},"check":"${checksum(body)}","value":`;
  return {
    async read(store) {
      const text = (await store.read(COLLECTION, key).catch(() => undefined)) ?? "";
      const body = text.slice(headOf("").length, -1);
      return body !== "" && text.startsWith(headOf(body)) ? JSON.parse(body) : undefined;
    },
    async write(store, value) {
      const body = JSON.stringify(value);
      await store.write(COLLECTION, key, `${headOf(body)}${body}}`).catch(() => {});
    },
  };
}

/** FNV-1a. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
