import { afterEach, expect, test } from "vitest";
import { buildModules } from "../build/modules.js";
import { areas } from "../generated/tr.ts";
import {
  calendarDate,
  capitals,
  dayOfYear,
  decimal,
  defineArea,
  list,
  number,
  percent,
  say,
  translate,
} from "../src/index.ts";

afterEach(() => translate("en", {}));

const ENGLISH =
  "{name} has {n, plural, one {# tile} other {# tiles}}{up, select, true {!} false {.}}";
const faultsOf = (tr: object) => buildModules({ en: { a: { has: ENGLISH } }, tr }).faults;

test.each([
  [{}, "It is missing"],
  [{ has: ENGLISH, more: "x" }, "no such message"],
  [{ has: `${ENGLISH} {who}` }, "has no {who}"],
  [{ has: ENGLISH.replace("{name}", "") }, "{name} is left out"],
  [{ has: "{name} {n, number}" }, "{up} is left out"],
  [{ has: ENGLISH.replace("{name}", "{name, list}") }, "{name} is Word"],
])("the translation %o fails the build", (messages, fault) => {
  expect(faultsOf({ a: messages })).toEqual([expect.stringContaining(fault)]);
});

test("a translation may do without a plural", () => {
  expect(faultsOf({ a: { has: "{name}: {n, number} taş{up, select, other {.}}" } })).toEqual([]);
});

test("figures, lists, dates and capitals follow the language", () => {
  const all = () => [
    number(1680),
    decimal(4.34, 2),
    percent(0.125, 1),
    list([1, 2, 3], "or"),
    calendarDate("2026-03-29"),
    dayOfYear("2026-03-29"),
    capitals("çift"),
  ];
  expect(all()).toEqual(["1,680", "4.34", "12.5%", "1, 2 or 3", "2026-03-29", "03-29", "ÇIFT"]);
  translate("tr", areas);
  expect(all()).toEqual(["1.680", "4,34", "%12,5", "1, 2 veya 3", "29.03.2026", "29 Mar", "ÇİFT"]);
});

test("a function or a message from before the language was chosen speaks it", () => {
  const { t, m } = defineArea("languages", { language: () => "Language" });
  const [kept, message] = [t.language, m.language()];
  translate("tr", areas);
  expect([kept(), say(message)]).toEqual(["Dil", "Dil"]);
});
