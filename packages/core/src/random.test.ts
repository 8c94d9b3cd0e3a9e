import { createCipheriv, createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, deriveSeed, sha256Hex } from "./random.ts";

test("SHA-256 gives the published digest of abc", () => {
  expect(sha256Hex("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
});

test("the stream is ChaCha20 under the seed's hash, across refills", () => {
  const key = createHash("sha256").update("pegbox").digest();
  const bytes = createCipheriv("chacha20", key, Buffer.alloc(16)).update(Buffer.alloc(1024));
  const random = createRandom("pegbox");
  for (let at = 0; at < bytes.length; at += 4) {
    expect(random.below(2 ** 32)).toBe(bytes.readUInt32LE(at));
  }
});

test("a seed yields what it always has", () => {
  const random = createRandom("pegbox");
  expect({
    below: [random.below(6), random.below(1680), random.below(3_000_000_000)],
    fraction: random.fraction(),
    pick: random.pick([..."RGBYPWCM"]),
    shuffled: random.shuffled([..."RGBYPWCM"]).join(""),
    derived: deriveSeed("pegbox", "salt", 0),
  }).toMatchInlineSnapshot(`
    {
      "below": [
        1,
        6,
        2981078707,
      ],
      "derived": "00c700591652bf5dec32bee7a3ab1bbb439de971b9d15fe02e6edd1a3210f0dd",
      "fraction": 0.9950019938405603,
      "pick": "B",
      "shuffled": "WGRPMCBY",
    }
  `);
});

test("draws stay below their bound, and shuffles keep their items", () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 2 ** 32 }), (seed, bound) => {
      const random = createRandom(seed);
      expect(random.below(bound)).toBeLessThan(bound);
      expect(random.shuffled([1, 2, 3, 4, 5]).sort()).toEqual([1, 2, 3, 4, 5]);
    }),
    { seed: 1 },
  );
  expect(() => createRandom("").pick([])).toThrow(RangeError);
});

test("a large bound does not favour small numbers", () => {
  const random = createRandom("even");
  const draws = Array.from({ length: 6000 }, () => random.below(3 * 2 ** 30));
  expect(draws.filter((drawn) => drawn < 2 ** 30).length / draws.length).toBeCloseTo(1 / 3, 1);
});

test("every order of a shuffle is as likely", () => {
  const random = createRandom("even");
  const orders = Array.from({ length: 6000 }, () => random.shuffled([1, 2, 3]).join(""));
  for (const order of ["123", "132", "213", "231", "312", "321"]) {
    expect(Math.abs(orders.filter((drawn) => drawn === order).length - 1000)).toBeLessThan(90);
  }
});

test("purposes that would join to the same text get different seeds", () => {
  expect(deriveSeed("a", "b", 1)).not.toBe(deriveSeed("a", "b1"));
  expect(deriveSeed("a", "b")).not.toBe(deriveSeed("ab"));
});
