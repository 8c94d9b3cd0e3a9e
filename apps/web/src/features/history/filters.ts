import { gameTitle, type Summary } from "@pegbox/play/features";

interface Option {
  readonly value: string;
  readonly label: string;
  lets(summary: Summary): boolean;
}

/** The chosen option's value, under each filter's name. */
export type Filter = Readonly<Record<string, string>>;

const ANY: Option = { value: "", label: "All", lets: () => true };

function option(value: string, label: string, lets: Option["lets"]): Option {
  return { value, label, lets };
}

export const FILTERS: readonly { name: string; label: string; options: readonly Option[] }[] = [
  {
    name: "game",
    label: "Game",
    options: [
      ANY,
      ...["mastermind", "minesweeper", "okey"].map((game) =>
        option(game, gameTitle({ game }), ({ family }) => family === game),
      ),
    ],
  },
  {
    name: "result",
    label: "Result",
    options: [
      ANY,
      option("won", "Won", ({ outcome }) => outcome === "won"),
      option("lost", "Lost", ({ outcome }) => outcome === "lost"),
      option("gave-up", "Gave up", ({ outcome }) => outcome === "gave-up"),
      option("unfinished", "Unfinished", ({ over }) => !over),
    ],
  },
  {
    name: "kind",
    label: "Kind",
    options: [
      ANY,
      option("daily", "Daily", ({ daily }) => daily !== null),
      option("challenge", "Challenge", ({ challenge }) => challenge),
      option("online", "Online", ({ company }) => company === "online"),
      option("with-help", "With help", ({ helped }) => helped),
      option("without-help", "Without help", ({ helped }) => !helped),
    ],
  },
];

export function passes(summary: Summary, filter: Filter): boolean {
  return FILTERS.every(({ name, options }) =>
    (options.find(({ value }) => value === filter[name]) ?? ANY).lets(summary),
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
