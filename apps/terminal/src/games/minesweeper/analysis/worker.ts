import { analysisJobs } from "@pegbox/play/games/minesweeper/analysis/jobs";
import { serveJobs } from "../../../frame/workers.ts";

serveJobs(analysisJobs);
