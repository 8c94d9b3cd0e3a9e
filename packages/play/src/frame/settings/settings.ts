import { ok, type Reader, type Refused, type Result, readerOf, refuse, unwrap } from "@pegbox/core";
import { LANGUAGES, type Language } from "@pegbox/messages";
import { m } from "@pegbox/messages/settings-store";
import * as z from "zod/mini";
import { reasonOf } from "../jobRunner.ts";
import {
  definePreference,
  PREFERENCE_FORMAT,
  PREFERENCES_COLLECTION,
  type Preference,
} from "../preference.ts";
import type { Store } from "../store.ts";

export const SETTINGS_KEY = "settings";
export const THEMES = ["system", "light", "dark"] as const;
export const MOTIONS = ["system", "reduced", "full"] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  readonly highContrast: boolean;
  readonly motion: (typeof MOTIONS)[number];
  readonly sound: boolean;
  /** The terminal plays in line mode, worded for the ear. */
  readonly screenReader: boolean;
  readonly language: "system" | Language;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: "system",
  highContrast: false,
  motion: "system",
  sound: false,
  screenReader: false,
  language: "system",
};

const NAMES = Object.keys(DEFAULT_SETTINGS) as readonly (keyof Settings)[];

const SHAPE = z.object({
  theme: z.catch(z.enum(THEMES), DEFAULT_SETTINGS.theme),
  highContrast: z.catch(z.boolean(), DEFAULT_SETTINGS.highContrast),
  motion: z.catch(z.enum(MOTIONS), DEFAULT_SETTINGS.motion),
  sound: z.catch(z.boolean(), DEFAULT_SETTINGS.sound),
  screenReader: z.catch(z.boolean(), DEFAULT_SETTINGS.screenReader),
  language: z.catch(z.enum(["system", ...LANGUAGES]), DEFAULT_SETTINGS.language),
});

/** `chosen` tells a default that the player picked from one that was never touched. It may be absent. */
const readStored: Reader<{ value: Settings; chosen: string[] }> = readerOf(
  m.subject(),
  z.object({
    format: z.literal(PREFERENCE_FORMAT),
    value: SHAPE,
    chosen: z.catch(z.array(z.string()), []),
  }),
);

/** Shared by both apps. A field that is missing or unknown falls back alone. */
export const settings: Pick<Preference<Settings>, "recall"> = definePreference(
  SETTINGS_KEY,
  readerOf(m.subject(), SHAPE),
  DEFAULT_SETTINGS,
);

/** Changes these settings alone, whatever another window is doing to the rest. Gives them all. */
export async function changeSettings(
  store: Store,
  changes: Partial<Settings>,
): Promise<Result<Settings>> {
  try {
    for (;;) {
      const text = await store.read(PREFERENCES_COLLECTION, SETTINGS_KEY);
      const chosen = { ...chosenIn(text), ...changes };
      if (await store.replace(PREFERENCES_COLLECTION, SETTINGS_KEY, text, formatChosen(chosen))) {
        return ok({ ...DEFAULT_SETTINGS, ...chosen });
      }
    }
  } catch (error) {
    return settingsNotSaved(error);
  }
}

export function settingsNotSaved(error: unknown): Refused {
  return refuse("not-written", m.notSaved({ reason: reasonOf(error) }));
}

/** The stored settings with those of an import added, and the names of any that it may not change. */
export function mergeSettings(here: string, incoming: string): { text: string; kept: string[] } {
  const [ours, theirs] = [chosenIn(here), chosenIn(incoming)];
  const offered = NAMES.filter((name) => name in theirs);
  return {
    text: offered.every((name) => name in ours) ? here : formatChosen({ ...theirs, ...ours }),
    kept: offered.filter((name) => name in ours && ours[name] !== theirs[name]),
  };
}

/** The settings that the player has set. */
function chosenIn(text: string | undefined): Partial<Settings> {
  try {
    const { value, chosen } = unwrap(readStored(JSON.parse(text ?? "")));
    const set = NAMES.filter(
      (name) => chosen.includes(name) || value[name] !== DEFAULT_SETTINGS[name],
    );
    return Object.fromEntries(set.map((name) => [name, value[name]]));
  } catch {
    return {};
  }
}

function formatChosen(chosen: Partial<Settings>): string {
  // Format 1 began without these two, so each is written only once it has been chosen.
  const value = { ...DEFAULT_SETTINGS, screenReader: undefined, language: undefined, ...chosen };
  return JSON.stringify({ format: PREFERENCE_FORMAT, value, chosen: Object.keys(chosen) });
}
