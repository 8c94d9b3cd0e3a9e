import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-history";
import { FAMILIES, gameTitle } from "@pegbox/play/catalogue";
import type { Summary } from "@pegbox/play/features/history";

interface Option {
  readonly value: string;
  readonly label: string;
  matches(summary: Summary): boolean;
}

/** The chosen option's value, under each filter's name. */
export type Filter = Readonly<Record<string, string>>;

const ANY: Option = { value: "", label: t.all(), matches: () => true };

function option(value: string, label: string, matches: Option["matches"]): Option {
  return { value, label, matches };
}

export const FILTERS: readonly { name: string; label: string; options: readonly Option[] }[] = [
  {
    name: "game",
    label: web.game(),
    options: [
      ANY,
      ...FAMILIES.map((game) => option(game, gameTitle(game), ({ family }) => family === game)),
    ],
  },
  {
    name: "result",
    label: t.result(),
    options: [
      ANY,
      option("won", t.won(), ({ outcome }) => outcome === "won"),
      option("lost", t.lost(), ({ outcome }) => outcome === "lost"),
      option("gave-up", t.gaveUp(), ({ outcome }) => outcome === "gave-up"),
      option("unfinished", t.unfinished(), ({ over }) => !over),
    ],
  },
  {
    name: "kind",
    label: t.kind(),
    options: [
      ANY,
      option("daily", t.daily(), ({ daily }) => daily !== null),
      option("challenge", web.challenge(), ({ challenge }) => challenge),
      option("online", t.online(), ({ company }) => company === "online"),
      option("with-help", t.withHelp(), ({ helped }) => helped),
      option("without-help", t.withoutHelp(), ({ helped }) => !helped),
    ],
  },
];

export function passes(summary: Summary, filter: Filter): boolean {
  return FILTERS.every(({ name, options }) =>
    (options.find(({ value }) => value === filter[name]) ?? ANY).matches(summary),
  );
}

export function filterFrom(search: string): Filter {
  const query = new URLSearchParams(search);
  return Object.fromEntries(FILTERS.map(({ name }) => [name, query.get(name) ?? ""]));
}

export function queryOf(filter: Filter): string {
  const chosen = Object.entries(filter).filter(([, value]) => value !== "");
  return chosen.length === 0 ? "" : `?${new URLSearchParams(chosen)}`;
}
