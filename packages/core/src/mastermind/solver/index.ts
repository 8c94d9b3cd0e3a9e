export * from "./constraints/index.ts";
export * from "./plain.ts";
export * from "./reach.ts";
export * from "./types.ts";
