// Fits the formula for a rack's chance of winning, and the weights of the routes that feed it.
import { okeyOf, without } from "@pegbox/core/okey";
import { outlookOf } from "../../src/okey/reading.ts";
import { type Bits, bitsOf } from "../../src/okey/solver/bits.ts";
import { logOddsOf } from "../../src/okey/solver/chance.ts";
import { forecast, type Outlook } from "../../src/okey/solver/lookahead.ts";
import { NOTHING, prospectAfter, survey } from "../../src/okey/solver/survey.ts";
import type { ChanceWeights, RouteWeights, Weights } from "../../src/okey/weights.ts";
import { dot, logistic, mean, type Row, regress } from "../regression.ts";
import type { Sample } from "./samples.ts";

/** Fourteen tiles, and the chance that the formula should give them. */
export interface Example {
  readonly rack: Bits;
  readonly outlook: Outlook;
  readonly chance: number;
}

type Fit = Pick<Weights, "routes" | "chance"> & { readonly error: number };

const NO_WEIGHT: ChanceWeights = {
  base: 0,
  routes: 0,
  near: 0,
  heaviest: 0,
  width: 0,
  okey: 0,
  late: 0,
};
const TERMS = Object.keys(NO_WEIGHT);
const EACH_ALONE = TERMS.map((term) => ({ ...NO_WEIGHT, [term]: 1 }));
const DISTANCES = 4;

/** The rack that each discard left, with whether it won. */
export function outcomesOf(samples: readonly Sample[], weights: Weights): Example[] {
  return samples.map(({ position, discard, won }) => ({
    rack: bitsOf(without(position.rack, discard), okeyOf(position.indicator)),
    outlook: { ...outlookOf({ ...position, weights }), future: 1 },
    chance: Number(won),
  }));
}

/** The same racks, with what a turn's lookahead makes of them. That is far less noisy than a win. */
export function lookedAhead(examples: readonly Example[], weights: Weights): Example[] {
  return examples.map(({ rack, outlook }) => ({
    rack,
    outlook,
    chance: forecast(rack, { ...outlook, weights }).choosing,
  }));
}

/** One logistic regression for each distance. */
export function fitChance(examples: readonly Example[], routes: RouteWeights): Fit {
  const byDistance = Array.from({ length: DISTANCES }, (): Row[] => []);
  for (const { rack, outlook, chance } of examples) {
    survey(rack, outlook.supply, routes);
    const prospect = prospectAfter(NOTHING);
    byDistance[Math.min(prospect.distance, DISTANCES) - 1]?.push({
      features: EACH_ALONE.map((alone) => logOddsOf(prospect, rack.wilds, outlook.lateness, alone)),
      target: chance,
    });
  }
  const fits = byDistance.map((rows) => regress(rows, logistic, 0.01));
  const misses = byDistance.flatMap((rows, at) =>
    rows.map(({ features, target }) => (logistic(dot(features, fits[at]!))[0] - target) ** 2),
  );
  return {
    routes,
    chance: fits.map((fit) => ({
      ...NO_WEIGHT,
      ...Object.fromEntries(TERMS.map((term, at) => [term, fit[at]])),
    })),
    error: Math.sqrt(mean(misses)),
  };
}

/** Multiplies or divides each route weight by `factor`, a few times at most, while the fit gains. */
export function fitRoutes(examples: readonly Example[], start: RouteWeights, factor: number): Fit {
  let best = fitChance(examples, start);
  for (const name of Object.keys(start) as (keyof RouteWeights)[]) {
    for (const by of [factor, 1 / factor]) {
      const before = best;
      for (let steps = 0; steps < 3; steps++) {
        const tried = fitChance(examples, { ...best.routes, [name]: best.routes[name] * by });
        if (tried.error >= best.error) break;
        best = tried;
      }
      if (best !== before) break;
    }
  }
  return best;
}
