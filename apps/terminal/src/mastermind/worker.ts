import { mastermindJobs } from "@pegbox/play/mastermind/jobs";
import { serveJobs } from "../frame/workers.ts";

serveJobs(mastermindJobs);
