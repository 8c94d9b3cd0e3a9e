import { puzzleJobs } from "@pegbox/play/games/mastermind/puzzles/jobs";
import { serveJobs } from "../../../frame/serveJobs.ts";

serveJobs(puzzleJobs);
