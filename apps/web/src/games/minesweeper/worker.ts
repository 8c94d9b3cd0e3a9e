import { minesweeperJobs } from "@pegbox/play/games/minesweeper/jobs";
import { serveJobs } from "../../frame/serveJobs.ts";

serveJobs(minesweeperJobs);
