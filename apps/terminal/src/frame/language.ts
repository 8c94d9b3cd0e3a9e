import { LANGUAGES, type Language, translate } from "@pegbox/messages";

/** Each is loaded only when it is spoken. English is in the modules that use it. */
const CATALOGUES = {
  tr: () => import("@pegbox/messages/tr"),
} satisfies Record<Exclude<Language, "en">, unknown>;

/** Comes before the games load, since some of their modules keep words in constants. */
export async function speak(language: Language): Promise<void> {
  if (language !== "en") translate(language, (await CATALOGUES[language]()).areas);
}

/** The flag's language, and on a terminal the setting's or else the locale's. */
export async function wantedLanguage(): Promise<Language> {
  const flagged = languageIn(flagValue(process.argv.slice(2)));
  if (flagged !== undefined || !process.stdout.isTTY) return flagged ?? "en";
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows has none of these.
  const locale =
    LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  const { savedLanguage } = await import("./savedLanguage.ts");
  return languageIn(savedLanguage()) ?? languageIn(locale) ?? "en";
}

/** Commander cannot be asked: it needs its words before it parses. */
function flagValue(args: readonly string[]): string | undefined {
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const at = flags.findLastIndex((flag) => /^--lang(=|$)/.test(flag));
  return at < 0 ? undefined : (flags[at]?.split("=")[1] ?? flags[at + 1]);
}

/** Reads "tr", "tr-TR" and "tr_TR.UTF-8" alike. */
function languageIn(tag: unknown): Language | undefined {
  const [name] = String(tag)
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  return LANGUAGES.find((language) => language === name);
}
