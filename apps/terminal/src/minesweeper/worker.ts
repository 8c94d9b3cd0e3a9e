import { minesweeperJobs } from "@pegbox/play/minesweeper/jobs";
import { serveJobs } from "../frame/workers.ts";

serveJobs(minesweeperJobs);
