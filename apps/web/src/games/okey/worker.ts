import { okeyJobs } from "@pegbox/play/games/okey/jobs";
import { serveJobs } from "../../frame/serveJobs.ts";

serveJobs(okeyJobs);
