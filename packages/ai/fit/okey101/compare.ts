// Plays the hard bot against three medium, with its own weights and with each change that is named.
import { parseArgs } from "node:util";
import { createRandom, deriveSeed, unwrap } from "@pegbox/core";
import { makeRules, okey101, PLAYERS, type State } from "@pegbox/core/okey101";
import { hardMove } from "../../src/okey101/hard.ts";
import { mediumMove } from "../../src/okey101/medium.ts";
import { WEIGHTS, type Weights } from "../../src/okey101/weights.ts";
import { sum } from "../../src/statistics/index.ts";

const { positionals: changes, values } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "tune" }, deals: { type: "string", default: "800" } },
});
const deals = Number(values.deals);
if (!(Number.isInteger(deals) && deals > 1)) quit();
const variants = [WEIGHTS, ...changes.map(changed)];
const rules = unwrap(makeRules({ hands: 1 }));

function changed(change: string): Weights {
  const [name = "", text] = change.split("=");
  const known = typeof WEIGHTS[name as keyof Weights] === "number";
  return known && text && Number.isFinite(Number(text))
    ? { ...WEIGHTS, [name]: Number(text) }
    : quit();
}

function quit(): never {
  console.error("Usage: compare:okey101 [--seed TEXT] [--deals N] [WEIGHT=NUMBER]…");
  process.exit(2);
}

/** How many points fewer than the others' mean the hard bot scores, with each deal played from each seat. */
function leadOn(seed: string, weights: Weights): number {
  let lead = 0;
  for (let own = 0; own < PLAYERS; own++) {
    let state: State = okey101.start(rules, { seed });
    while (!state.over) {
      const view = okey101.view(state, state.hand.turn);
      const random = createRandom(`${seed} ${view.stock}`);
      const move = view.turn === own ? hardMove(view, weights) : mediumMove(view, random);
      state = unwrap(okey101.play(state, view.turn, move));
    }
    lead += (sum(state.scores) - PLAYERS * state.scores[own]!) / (PLAYERS - 1);
  }
  return lead / PLAYERS;
}

function report(name: string, leads: readonly number[]): void {
  const mean = sum(leads) / deals;
  const error = Math.sqrt(sum(leads.map((lead) => (lead - mean) ** 2)) / (deals * (deals - 1)));
  console.log(`${name}: ${mean.toFixed(2)} ± ${error.toFixed(2)} points a hand`);
}

const seeds = Array.from({ length: deals }, (_, deal) => deriveSeed(values.seed, deal));
const [shipped = [], ...others] = variants.map((weights) =>
  seeds.map((seed) => leadOn(seed, weights)),
);
report("Lead", shipped);
for (const [at, leads] of others.entries()) {
  report(
    `${changes[at]} adds`,
    leads.map((lead, deal) => lead - shipped[deal]!),
  );
}
