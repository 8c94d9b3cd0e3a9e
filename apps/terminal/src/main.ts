#!/usr/bin/env node
import { runProgram } from "./frame/program.ts";
import { GAMES } from "./games.ts";

void runProgram(GAMES);
