import { buildWeb } from "./setup.js";

buildWeb();
