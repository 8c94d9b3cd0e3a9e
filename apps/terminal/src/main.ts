#!/usr/bin/env node
import { runProgram } from "./frame/program.ts";
import { GAMES } from "./games.ts";
import { journalAnnex } from "./journal/annex.ts";
import { tablesAnnex } from "./tables/annex.ts";

void runProgram({ games: GAMES, annexes: [tablesAnnex, journalAnnex] });
