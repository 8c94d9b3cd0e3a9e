import { isFamily } from "@pegbox/play/catalogue";

/** The words, with a game's name made one if it was typed as its title is: "okey 101" or "101 okey". */
export function joinGameName(words: readonly string[]): string[] {
  for (const [at, word] of words.slice(0, -1).entries()) {
    const name = [`${word}${words[at + 1]}`, `${words[at + 1]}${word}`].find(isFamily);
    if (name !== undefined && name !== word && name !== words[at + 1]) {
      return words.toSpliced(at, 2, name);
    }
  }
  return [...words];
}
