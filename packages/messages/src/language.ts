/** Each language, by its folder in this package, with its own name for itself. */
export const LANGUAGE_NAMES = { en: "English", tr: "Türkçe" } as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

let shown: Language = "en";

/** The language that this page, program or worker speaks. */
export function language(): Language {
  return shown;
}

export function setLanguage(language: Language): void {
  shown = language;
}

/** The tag of the language, for Intl and for a page's `lang`. */
export function locale(): string {
  return shown === "en" ? "en-GB" : shown;
}
