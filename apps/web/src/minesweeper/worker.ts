import { minesweeperJobs } from "@pegbox/play/minesweeper/jobs";
import { serveJobs } from "../frame/serveJobs.ts";

serveJobs(minesweeperJobs);
