import { analysisJobs } from "@pegbox/play/games/minesweeper/analysis/jobs";
import { serveJobs } from "../../../frame/serveJobs.ts";

serveJobs(analysisJobs);
