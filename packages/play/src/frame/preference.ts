import type { Reader } from "@pegbox/core";
import type { Store } from "./store.ts";

export const PREFERENCES_COLLECTION = "preferences";
export const PREFERENCE_FORMAT = 1;

/** Something that the player chose last time. Losing it does no harm, so neither call fails. */
export interface Preference<Value> {
  recall(store: Store): Promise<Value>;
  remember(store: Store, value: Value): Promise<void>;
}

export function definePreference<Value>(
  key: string,
  read: Reader<Value>,
  fallback: Value,
): Preference<Value> {
  return {
    async recall(store) {
      try {
        const { format, value } = JSON.parse(
          (await store.read(PREFERENCES_COLLECTION, key)) ?? "{}",
        );
        const found = read(value);
        return format === PREFERENCE_FORMAT && found.ok ? found.value : fallback;
      } catch {
        return fallback;
      }
    },
    remember: (store, value) =>
      store
        .write(PREFERENCES_COLLECTION, key, JSON.stringify({ format: PREFERENCE_FORMAT, value }))
        .catch(() => {}),
  };
}
