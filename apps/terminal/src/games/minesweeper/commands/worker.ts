import { serveJobs } from "../../../frame/workers.ts";
import { autoplayJobs } from "./jobs.ts";

serveJobs(autoplayJobs);
