import { okeyJobs } from "@pegbox/play/okey/jobs";
import { serveJobs } from "../frame/serveJobs.ts";

serveJobs(okeyJobs);
