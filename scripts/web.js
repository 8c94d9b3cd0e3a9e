import { pathToFileURL } from "node:url";
import { buildWeb } from "./setup.js";

// Loaded into this process, the server gets signals first hand and leaves no child behind.
await import(pathToFileURL(buildWeb()).href);
