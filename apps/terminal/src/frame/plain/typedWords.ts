// Line mode takes its words in English and in Turkish, whichever language it speaks.
import { fold } from "@pegbox/core";
import { language } from "@pegbox/messages";

/** Each English word that line mode reads, and the Turkish for it, parted by commas. */
export type TypedWords = Readonly<Record<string, string>>;

const EVERYWHERE: TypedWords = {
  help: "yardım",
  hint: "ipucu, ip ucu",
  rules: "kurallar, nasıl oynanır",
  quit: "çık, çıkış",
  "give up": "pes, pes et",
  yes: "evet",
  no: "hayır",
  board: "tahta",
  odds: "olasılık, olasılıklar",
  resume: "devam, devam et",
};

export const LEVEL_WORDS: TypedWords = { easy: "kolay", medium: "orta", hard: "zor" };

export const GAME_WORDS: TypedWords = { minesweeper: "mayın tarlası, mayın" };

const WORD = "[\\p{L}\\p{M}]+";
/** Longer phrases are tried first. */
const PHRASES = [`${WORD} +${WORD}`, WORD];

/** The line with its first word or two in English. The rest stays as typed, for a path or a chat. */
export function inEnglish(line: string, words: TypedWords = {}): string {
  for (const phrase of PHRASES) {
    const [, typed = "", rest] = new RegExp(`^\\s*(${phrase})(.*)$`, "su").exec(line) ?? [];
    const english = lookUp(typed, words);
    if (english !== undefined) return english + rest;
  }
  return line;
}

/** As `inEnglish`, also where the verb comes last, as it does in Turkish: "kırmızı 5 at". */
export function verbFirst(line: string, words: TypedWords): string {
  const led = inEnglish(line, words);
  if (led !== line || lookUp(line.split(" ")[0] ?? "", words) !== undefined) return led;
  for (const phrase of PHRASES) {
    const [, rest, typed = ""] = new RegExp(`^(.*\\P{L})(${phrase})$`, "su").exec(line) ?? [];
    const english = lookUp(typed, words);
    if (english !== undefined) return `${english} ${rest}`;
  }
  return line;
}

/** A word to type, as a prompt should offer it in the language that is shown. */
export function offered(english: string, words: TypedWords = {}): string {
  const turkish = { ...EVERYWHERE, ...words }[english]?.split(", ")[0];
  return (language() === "tr" && turkish) || english;
}

export function isYes(line: string | null): boolean {
  return ["y", "yes", "e", "evet"].includes(fold(line ?? ""));
}

function lookUp(typed: string, words: TypedWords): string | undefined {
  const wanted = fold(typed).replace(/ +/g, " ");
  return Object.entries({ ...EVERYWHERE, ...words }).find(([english, turkish]) =>
    [english, ...fold(turkish).split(", ")].includes(wanted),
  )?.[0];
}
