import { fold } from "./text.ts";

/** From 0 up, without accents. */
const NUMBERS = [
  "zero one two three four five six seven eight nine ten eleven twelve thirteen",
  "sifir bir iki uc dort bes alti yedi sekiz dokuz on onbir oniki onuc",
];

/** Turkish writes 11 to 13 as two words. */
const WORD = /on +(?:b[iı]r|[iı]k[iı]|[uü][cç])(?:l[iıuü])?(?!\p{L})|\p{L}+/gu;

/** Tidy text with its numbers up to 13 in digits: "five", "beş" and "beşli" are all 5. */
export function inDigits(text: string): string {
  return text.replace(WORD, (word) => {
    const name = fold(word).replace(/ +|l[iu]$/g, "");
    const number = Math.max(...NUMBERS.map((names) => names.split(" ").indexOf(name)));
    return number < 0 ? word : String(number);
  });
}
