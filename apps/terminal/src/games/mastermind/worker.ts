import { mastermindJobs } from "@pegbox/play/games/mastermind/jobs";
import { serveJobs } from "../../frame/workers.ts";

serveJobs(mastermindJobs);
