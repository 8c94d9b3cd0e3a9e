// English pages are at the site's root, and each other language has a folder of them, such as /tr.
import { LANGUAGES, language } from "@pegbox/messages";
import { sitePath } from "./sitePath.ts";

/** What comes before the path of a page in the language shown: "" or "/tr". */
export function languagePrefix(): string {
  return language() === "en" ? "" : `/${language()}`;
}

/** As `sitePath`, for a page in the language shown. */
export function pagePath(path: string): string {
  const prefix = languagePrefix();
  return sitePath(prefix === "" ? path : path.replace(/^\/(?=$|[?#])|^(?=\/\w)/, prefix));
}

/**
 * Runs before the first paint, after `LOOK_SCRIPT`, and goes to this page in the reader's language:
 * the one in the settings, or else the browser's. So a link can be sent to a reader of any language.
 */
export const LANGUAGE_SCRIPT = `{
  const known = ${JSON.stringify(LANGUAGES)};
  const wishes = [document.documentElement.dataset.language, ...navigator.languages];
  const wanted = wishes.map((tag) => tag?.split("-")[0]).find((tag) => known.includes(tag)) ?? "en";
  const base = self.pegboxBase ?? "";
  const steps = location.pathname.slice(base.length).split("/").slice(1);
  const here = known.slice(1).includes(steps[0]) ? steps.shift() : "en";
  if (wanted !== here) {
    const path = base + "/" + (wanted === "en" ? steps : [wanted, ...steps]).join("/");
    location.replace(location.origin + path + location.search + location.hash);
  }
}`;
