import { createRandom, deriveSeed } from "../../random.ts";
import { ok, type Result, refuse, unwrap } from "../../result.ts";
import type { Cell } from "../cell.ts";
import { newField, playField } from "../field.ts";
import { layoutOf, randomGround } from "../ground.ts";
import type { Layout } from "../layout.ts";
import type { Rules } from "../rules.ts";
import { odds } from "./odds.ts";

/** A board with its start cell. Under no-guess rules, refuses if none is found in the work limit. */
export function generate(rules: Rules, seed: string): Result<Layout> {
  const random = createRandom(deriveSeed(seed, "generate"));
  const start: Cell = [random.below(rules.height), random.below(rules.width)];
  const fair = { ...rules, firstClick: "opening" } as const;
  for (let work = 0; work < 50_000; work += rules.width * rules.height) {
    const layout = layoutOf(rules, randomGround(fair, random, start), start);
    if (!rules.noGuess || clears(rules, layout, start)) return ok(layout);
  }
  return refuse("no-board", "No no-guess board was found within the work limit. Try fewer mines.");
}

function clears(rules: Rules, layout: Layout, start: Cell): boolean {
  let field = newField(rules, { seed: "", layout });
  for (let safe = [start]; safe.length > 0; ) {
    for (const cell of safe) {
      const played = playField(field, { type: "reveal", cell });
      if (played.ok) field = played.value;
    }
    if (field.ending !== null) return true;
    safe = unwrap(odds({ rows: field.rows, mines: rules.mines })).mineProbability.flatMap(
      (chances, row) =>
        chances.flatMap((chance, column): Cell[] => (chance === 0 ? [[row, column]] : [])),
    );
  }
  return false;
}
