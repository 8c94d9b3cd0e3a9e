import { mastermindJobs } from "@pegbox/play/mastermind/jobs";
import { serveJobs } from "../frame/serveJobs.ts";

serveJobs(mastermindJobs);
