import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, ROOT } from "./setup.js";

const PROGRAM = join("dist", "server", "main.mjs");

build("web", PROGRAM);
// Loaded into this process, the server gets signals first hand and leaves no child behind.
await import(pathToFileURL(join(ROOT, "apps", "web", PROGRAM)).href);
