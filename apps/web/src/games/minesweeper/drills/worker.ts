import { drillJobs } from "@pegbox/play/games/minesweeper/drills/jobs";
import { serveJobs } from "../../../frame/serveJobs.ts";

serveJobs(drillJobs);
