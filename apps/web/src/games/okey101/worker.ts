import { okey101Jobs } from "@pegbox/play/games/okey101/jobs";
import { serveJobs } from "../../frame/serveJobs.ts";

serveJobs(okey101Jobs);
