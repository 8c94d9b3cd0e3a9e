import type { DrillPattern } from "@pegbox/ai/minesweeper/drills";
import { ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { decimal } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/minesweeper-drills";

export const PATTERNS = [
  "1-1",
  "1-2",
  "1-2-1",
  "1-2-2-1",
  "reduction",
  "count",
] as const satisfies readonly DrillPattern[];

/** A pattern, a mix of them all, or the deductions that the player missed in their own games. */
export const DRILL_KINDS = [...PATTERNS, "mixed", "missed"] as const;

export type DrillKind = (typeof DRILL_KINDS)[number];

export const ROUND_LENGTH = 5;

const WORDS: Readonly<Record<DrillKind, { title(): string; about(): string }>> = {
  "1-1": { title: () => "1-1", about: t.aboutOneOne },
  "1-2": { title: () => "1-2", about: t.aboutOneTwo },
  "1-2-1": { title: () => "1-2-1", about: t.aboutOneTwoOne },
  "1-2-2-1": { title: () => "1-2-2-1", about: t.aboutOneTwoTwoOne },
  reduction: { title: t.reduction, about: t.aboutReduction },
  count: { title: t.count, about: t.aboutCount },
  mixed: { title: t.mixed, about: t.aboutMixed },
  missed: { title: t.missed, about: t.aboutMissed },
};

export function drillTitle(kind: DrillKind): string {
  return WORDS[kind].title();
}

export function drillAbout(kind: DrillKind): string {
  return WORDS[kind].about();
}

export function describeSeconds(milliseconds: number): string {
  return t.seconds({ seconds: decimal(milliseconds / 1000, 2) });
}

/** In milliseconds. */
export type BestDrillTimes = Readonly<Partial<Record<DrillKind, number>>>;

/** Empty for one's own misses, whose rounds are too unlike to have a best time. */
export function describeBest(times: BestDrillTimes, kind: DrillKind): string {
  const best = times[kind];
  if (best !== undefined) return t.best({ time: describeSeconds(best) });
  return kind === "missed" ? "" : t.noBest();
}

/** Takes "1-2-1", "121" and "1 2 1" alike, and a name in the plural. */
export function parseDrillKind(text: string): Result<DrillKind> {
  const bare = (name: string): string => name.replace(/[\s,-]|s$/g, "");
  const kind = DRILL_KINDS.find((name) => bare(name) === bare(tidy(text)));
  return kind
    ? ok(kind)
    : refuse("no-such-drill", m.noSuchDrill({ typed: quote(text), kinds: DRILL_KINDS }));
}
