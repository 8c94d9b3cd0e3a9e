import { OPTIONS } from "@pegbox/core/okey/rules";
import { parseRules } from "@pegbox/core/options";
import { m } from "@pegbox/messages/record";
import { ruleFields } from "@pegbox/play/frame/options";
import { Command } from "commander";
import { describe, expect, test } from "vitest";
import { addOptionFlags, rulesIn } from "../../src/frame/flags.ts";

describe("an option that is added to a game's list", () => {
  const game = {
    rules: {
      ...OPTIONS.rules,
      falseJokers: {
        kind: "number",
        range: { least: 0, most: 6 },
        default: 2,
        flag: { help: ({ least, most }) => `jokers, ${least} to ${most}` },
        words: { label: () => "Jokers" },
        outOfRange: ({ most }) => m.verbatim({ text: `At most ${most}.` }),
      },
    },
  };
  const usual = { players: 4, startingScore: 20, pairsOpenSafe: false, falseJokers: 2 };

  test("has a flag, with its help and its range", () => {
    const command = () => addOptionFlags(new Command(), game);
    const rulesOf = (...words) => rulesIn(game, command().parse(words, { from: "user" }).opts());
    expect(command().helpInformation()).toMatch(/--false-jokers <n> +jokers, 0 to 6/);
    expect(rulesOf()).toEqual(usual);
    expect(rulesOf("--false-jokers", "0")).toEqual({ ...usual, falseJokers: 0 });
    expect(() => rulesOf("--false-jokers", "7")).toThrow("At most 6.");
  });

  test.each(["short", "long"])("has a field in the %s form", (style) => {
    const field = ruleFields(game, usual, style).at(-1);
    expect(field).toMatchObject({ label: "Jokers", number: { least: 0, most: 6, value: 2 } });
    expect(field.number.with(5)).toEqual({ ...usual, falseJokers: 5 });
  });

  test("is checked in rules from outside, and has its default in older ones", () => {
    expect(parseRules(game, { players: 4, stray: 1 }).value).toEqual(usual);
    expect(parseRules(game, { falseJokers: 7 }).error.code).toBe("out-of-range");
    expect(parseRules(game, { falseJokers: "2" }).error.code).toBe("malformed");
  });
});
