import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@messageformat/parser";
import { expect, test } from "vitest";

const TURKISH = join(import.meta.dirname, "../tr");

/** An apostrophe's suffix, a suffix on a parameter, or a particle that harmonises with one. */
const SUFFIX = /['’]\p{L}|@(['’\p{Ll}]| (d[ae]|m[ıiuü](s[ıiuü]n|yd[ıiuü])?)(?!\p{L}))/u;

/** Every way that a message can come out, with @ for each parameter. */
function readings(tokens: ReturnType<typeof parse>): string[] {
  return tokens.reduce(
    (starts, token) => {
      const ends =
        "cases" in token
          ? token.cases.flatMap((one) => readings(one.tokens))
          : [token.type === "content" ? token.value : "@"];
      return starts.flatMap((start) => ends.map((end) => start + end));
    },
    [""],
  );
}

const hasSuffix = (source: string) => readings(parse(source)).some((words) => SUFFIX.test(words));

test.each([
  ["{name}'in sırası", true],
  ["{name}’in sırası", true],
  ["{count, plural, other {#de}}", true],
  ["{you, select, true {sen} false {{name}}}de", true],
  ["Şifren {guess} mi?", true],
  ["Pegbox'ı kapat", true],
  ["0B{pegs}W yaz", false],
  ["{row}. satırda {count, number} deneme", false],
  ["{does, select, show {Göster. } other {}}Gösterge {tile}", false],
])("a suffix in %s: %s", (source, found) => {
  expect(hasSuffix(source)).toBe(found);
});

test("no Turkish suffix hangs on a parameter or a name", () => {
  const sources = readdirSync(TURKISH)
    .filter((file) => file.endsWith(".json"))
    .flatMap((file) => Object.values(JSON.parse(readFileSync(join(TURKISH, file), "utf8"))));
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.map(String).filter(hasSuffix)).toEqual([]);
});
