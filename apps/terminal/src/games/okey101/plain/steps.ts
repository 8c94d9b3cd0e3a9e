// What a typed line means for the turn in the making. A line is carried out whole or not at all.
import { ok, type Result, refuse } from "@pegbox/core";
import { type Tile, without } from "@pegbox/core/okey";
import {
  type Add,
  applyStep,
  applySteps,
  fitsOf,
  groupOf,
  type Lay,
  openedWith,
  type Step,
  type Swap,
  type Turn,
} from "@pegbox/core/okey101";
import { arrange, layOf } from "@pegbox/core/okey101/solver";
import { m } from "@pegbox/messages/okey101-lines";
import type { FitRequest, LayRequest } from "./requests.ts";

export function stepsFor(turn: Turn, request: LayRequest | FitRequest): Result<readonly Step[]> {
  const done =
    request.word === "lay"
      ? applySteps(
          turn,
          request.groups.flatMap((tiles) => laysOf(turn, tiles)),
        )
      : fitAll(turn, request);
  return done.ok ? ok(done.value.steps.slice(turn.steps.length)) : done;
}

/** Tiles that are out of order, or are several groups run together, are put in order. */
function laysOf({ rack, indicator }: Turn, tiles: readonly Tile[]): Lay[] {
  const asTyped: Lay[] = [{ type: "lay", tiles }];
  if (groupOf(tiles, indicator) || without(tiles, ...rack).length > 0) return asTyped;
  const whole = (["melds", "pairs"] as const)
    .map((kind) => arrange(tiles, indicator, kind))
    .find(({ loose }) => loose.length === 0);
  return whole?.groups.map(layOf) ?? asTyped;
}

/** The tiles go down in whichever order they fit. */
function fitAll(turn: Turn, request: FitRequest): Result<Turn> {
  const tries = request.tiles.map((tile) => {
    const step = fitOf(turn, tile, request);
    return { tile, done: step.ok ? applyStep(turn, step.value) : step };
  });
  const next = tries.find(({ done }) => done.ok) ?? tries[0];
  if (next === undefined) return ok(turn);
  if (!next.done.ok) return next.done;
  return fitAll(next.done.value, { ...request, tiles: without(request.tiles, next.tile) });
}

function fitOf(turn: Turn, tile: Tile, { word, meld, end }: FitRequest): Result<Add | Swap> {
  const stepAt = (at: number): Result<Add | Swap> =>
    ok({ type: word, meld: at, tile, ...(word === "add" && end && { end }) });
  // The rules have the better reason for a tile that is not held, or a player who has not opened.
  if (meld !== null || openedWith(turn) === null || !turn.rack.includes(tile)) {
    return stepAt(meld ?? 0);
  }
  const fits = fitsOf(turn.melds, tile, turn.indicator);
  const melds = [...new Set(fits.flatMap((fit) => (fit.type === word ? fit.meld : [])))];
  const [only, another] = melds;
  if (only === undefined) {
    if (word === "swap") return refuse("no-swap", m.noSwap({ tile }));
    return refuse("no-fit", fits.length > 0 ? m.onlySwaps({ tile }) : m.noFit({ tile }));
  }
  if (another === undefined) return stepAt(only);
  const numbers = melds.map((at) => String(at + 1));
  return refuse("ambiguous", m.whichMeld({ word, tile, numbers, first: only + 1 }));
}
