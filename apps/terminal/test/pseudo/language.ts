import "../../../../packages/messages/test/pseudo.js";

const PRELOAD = new URL("../../../../packages/messages/test/pseudo.js", import.meta.url);
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = globalThis.pegboxPseudo(LETTERS);

/** Under this, every letter that comes from the catalogue is accented. */
export const PSEUDO = { NODE_OPTIONS: `--import=${PRELOAD}` };

/** What is the same in every language, wherever it stands. */
const NOT_WORDS = [
  // Links and files.
  /(https?:\/)?(?<![\p{L}\d])\/\S+|\S+\.(json|mbf|rawvf)\b/gu,
  // Games' ids, and fingerprints.
  /\b[\w-]+-[\da-f]{6}\b|\b[\da-f]{16,}\b/g,
  // Flags, and their placeholders in a usage line.
  /--[a-z-]+|<[\w.-]+>|\[[a-z]+(\.\.\.)?\]/g,
  // A command to type, to the end of its line or column.
  /pegbox:?( \S+)*/g,
  // Minesweeper's mark on a safe cell, which is notation, as "!!" is on a mine.
  /\bok\b/g,
  // Languages' codes, and their own names for themselves.
  /\b(en|tr|English|Türkçe)\b/g,
  // The program's name, and those of keys.
  /\b(Pegbox|Enter|Esc|Space|Tab|Home|End|Backspace|Shift|Ctrl|PgUp|PgDn)\b/g,
];

export function unaccented(text: string) {
  return text.replace(/\P{ASCII}/gu, (letter) => LETTERS[ACCENTED.indexOf(letter)] ?? letter);
}

/** The lines with English that did not come from the catalogue, each after its words. */
export function leaksIn(text: string, allowed: readonly string[] = []) {
  return text.split("\n").flatMap((line) => {
    const rest = NOT_WORDS.reduce((left, pattern) => left.replace(pattern, " "), line);
    const words = rest.match(/[A-Za-z\d]+(-[a-z]+)*/g) ?? [];
    const leaks = words.filter((word) => /[A-Za-z][a-z]/.test(word) && !allowed.includes(word));
    return leaks.length === 0 ? [] : [`${leaks.join(" ")} ← ${line.trim()}`];
  });
}
