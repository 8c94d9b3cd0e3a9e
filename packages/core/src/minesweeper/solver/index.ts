export { generate } from "./generate.ts";
export { type Odds, odds } from "./odds.ts";
