import { mastermindJobs } from "@pegbox/play/games/mastermind/jobs";
import { serveJobs } from "../../frame/serveJobs.ts";

serveJobs(mastermindJobs);
