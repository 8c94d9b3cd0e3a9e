import { okeyJobs } from "@pegbox/play/okey/jobs";
import { serveJobs } from "../frame/workers.ts";

serveJobs(okeyJobs);
