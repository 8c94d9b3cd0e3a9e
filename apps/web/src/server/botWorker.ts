import { parentPort } from "node:worker_threads";
import { serveThread } from "@pegbox/play";
import { HOSTED_GAMES } from "@pegbox/tables/server/games";
import { loadJobs } from "@pegbox/tables/server/jobs";

serveThread(parentPort, await loadJobs(HOSTED_GAMES));
