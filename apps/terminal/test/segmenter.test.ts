import fc from "fast-check";
import { expect, test } from "vitest";
import { Segmenter } from "../src/frame/screen/segmenter.ts";

const split = (segmenter: Segmenter, text: string) =>
  Array.from(segmenter.segment(text), ({ segment, index }) => [segment, index]);

function agrees(text: string) {
  expect(split(new Segmenter(), text)).toEqual(split(new Intl.Segmenter(), text));
}

test("text is split as Intl.Segmenter splits it", () => {
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), agrees), { seed: 1 });
  agrees("a\r\nb");
  for (let point = 0; point < 0x3000; point++) agrees(`a${String.fromCharCode(point)}a`);
});

test("a segment is found by its place, as cutting a long line needs", () => {
  const segments = new Segmenter().segment("a·c");
  expect([segments.containing(1), segments.containing(3)]).toEqual([
    { segment: "·", index: 1 },
    undefined,
  ]);
});
