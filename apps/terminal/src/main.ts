#!/usr/bin/env node
import { arenaFeature } from "./features/arena/feature.ts";
import { historyFeature } from "./features/history/feature.ts";
import { tablesFeature } from "./features/tables/feature.ts";
import { runProgram } from "./frame/program.ts";
import { GAME_FEATURES, GAMES, HISTORIES } from "./games.ts";

void runProgram({
  games: GAMES,
  histories: HISTORIES,
  features: [tablesFeature, historyFeature, arenaFeature, ...GAME_FEATURES],
});
