import { readerOf } from "@pegbox/core";
import * as z from "zod/mini";
import { definePreference, type Preference } from "../../preference.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const MOTIONS = ["system", "reduced", "full"] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  readonly highContrast: boolean;
  readonly motion: (typeof MOTIONS)[number];
  readonly sound: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: "system",
  highContrast: false,
  motion: "system",
  sound: false,
};

/** Shared by both apps. A field that is missing or unknown falls back alone. */
export const settings: Preference<Settings> = definePreference(
  "settings",
  readerOf(
    "settings",
    z.object({
      theme: z.catch(z.enum(THEMES), DEFAULT_SETTINGS.theme),
      highContrast: z.catch(z.boolean(), DEFAULT_SETTINGS.highContrast),
      motion: z.catch(z.enum(MOTIONS), DEFAULT_SETTINGS.motion),
      sound: z.catch(z.boolean(), DEFAULT_SETTINGS.sound),
    }),
  ),
  DEFAULT_SETTINGS,
);
