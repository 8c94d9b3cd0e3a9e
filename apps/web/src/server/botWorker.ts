import { parentPort } from "node:worker_threads";
import { serveThread } from "@pegbox/play";
import { tableJobs } from "@pegbox/tables/server/jobs";

serveThread(parentPort, tableJobs);
