import { minesweeperJobs } from "@pegbox/play/games/minesweeper/jobs";
import { serveJobs } from "../../frame/workers.ts";

serveJobs(minesweeperJobs);
