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
