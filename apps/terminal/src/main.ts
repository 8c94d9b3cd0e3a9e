#!/usr/bin/env node
import { arenaFeature } from "./features/arena/feature.ts";
import { historyFeature } from "./features/history/feature.ts";
import { tablesFeature } from "./features/tables/feature.ts";
import { runProgram } from "./frame/program.ts";
import { puzzlesFeature } from "./games/mastermind/puzzles/feature.ts";
import { GAMES, HISTORIES } from "./games.ts";

void runProgram({
  games: GAMES,
  histories: HISTORIES,
  features: [tablesFeature, historyFeature, arenaFeature, puzzlesFeature],
});
