import { install, run } from "./setup.js";

const STDOUT = 1;

install();
run("turbo", ["run", ...process.argv.slice(2)], STDOUT);
