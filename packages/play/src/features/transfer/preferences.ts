import { inBatches } from "../../frame/batches.ts";
import { PREFERENCES_COLLECTION } from "../../frame/preference.ts";
import { mergeSettings, SETTINGS_KEY } from "../../frame/settings/settings.ts";
import type { Store } from "../../frame/store.ts";
import type { Change } from "./changes.ts";
import type { Contents } from "./file.ts";

export interface PreferencePlan {
  readonly changes: readonly Change[];
  /** The preferences and settings that are set otherwise here, and stay so. */
  readonly kept: readonly string[];
}

/** Takes what has not been set here. The settings are weighed one by one. */
export async function planPreferences(
  store: Store,
  all: Contents["preferences"],
): Promise<PreferencePlan> {
  const plans = await inBatches(Object.entries(all), async ([key, preference]) => {
    const from = await store.read(PREFERENCES_COLLECTION, key);
    const { text: to, kept } = mergePreference(key, from, JSON.stringify(preference));
    return {
      changes: to === from ? [] : [{ collection: PREFERENCES_COLLECTION, key, from, to }],
      kept,
    };
  });
  return {
    changes: plans.flatMap(({ changes }) => changes),
    kept: plans.flatMap(({ kept }) => kept),
  };
}

function mergePreference(
  key: string,
  here: string | undefined,
  incoming: string,
): { text: string; kept: string[] } {
  if (here === undefined) return { text: incoming, kept: [] };
  if (key === SETTINGS_KEY) return mergeSettings(here, incoming);
  return { text: here, kept: here === incoming ? [] : [key] };
}
