import ts from "typescript";
import { expect, test } from "vitest";
import { compileMessage } from "../build/compile.js";
import { defineArea, list, number, say, sayIfKnown, text } from "../src/index.ts";

function compiled(source: string) {
  const code = ts.transpile(compileMessage(source), { target: ts.ScriptTarget.ESNext });
  return new Function(
    "text",
    "number",
    "list",
    `return ${code.replace('"use strict";', "").trim()}`,
  )(text, number, list);
}

const GUESSES = "{n, plural, =0 {No guess} one {# guess} other {# guesses}}";

test.each([
  ["It's `$` or '{'x\\", {}, "It's `$` or {x\\"],
  ["Seat {n} of {n, number}", { n: 1680 }, "Seat 1680 of 1,680"],
  [GUESSES, { n: 0 }, "No guess"],
  [GUESSES, { n: 1 }, "1 guess"],
  [GUESSES, { n: 1680 }, "1,680 guesses"],
  [
    "{you, select, true {You win} false {{name} wins}}",
    { you: false, name: "Bot 2" },
    "Bot 2 wins",
  ],
  [
    "{rules, select, classic {Classic} bulls_and_cows {Bulls}}",
    { rules: "bulls-and-cows" },
    "Bulls",
  ],
  [
    "{all, list}; {all, list, or}; {all, list, comma}",
    { all: [1, 2, 3] },
    "1, 2 and 3; 1, 2 or 3; 1, 2, 3",
  ],
])("%s with %o", (source, params, words) => {
  expect(compiled(source)(params)).toBe(words);
});

test("a message's parameters get their types", () => {
  const source = "{name} {n, number} {on, select, true {a} false {b}} {by, select, x {} y {}}";
  expect(compileMessage(source)).toContain('{ name: Word; n: number; on: boolean; by: "x" | "y" }');
});

test.each(["{n", "{n, time}", "{n, plural, one {a}}", "{on, select, true {a}}"])(
  "%s fails the build",
  (source) => {
    expect(() => compileMessage(source)).toThrow();
  },
);

test("a message survives JSON, inside another too", () => {
  const { m } = defineArea("test", { red: compiled("red"), drew: compiled("Drew {tile}.") });
  const message = JSON.parse(JSON.stringify(m.drew({ tile: m.red() })));
  expect(message).toEqual({ code: "test.drew", params: { tile: { code: "test.red" } } });
  expect(say(message)).toBe("Drew red.");
  const strangers = [null, { code: "test.later" }, { code: "test.drew", params: {} }];
  expect(strangers.map(sayIfKnown)).toEqual([undefined, undefined, undefined]);
});
