import { okeyJobs } from "@pegbox/play/games/okey/jobs";
import { serveJobs } from "../../frame/workers.ts";

serveJobs(okeyJobs);
