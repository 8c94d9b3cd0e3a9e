import { workerData } from "node:worker_threads";
import { planStrategy, type Team } from "@pegbox/core/mastermind/solver";
import type { Job } from "./workerTeam.ts";

const { rules, strategy, maxGuesses, team }: Job & { team: Team } = workerData;

planStrategy(rules, strategy, { maxGuesses, team });
