export * from "./kit.ts";
export * from "./sitting.ts";
export * from "./words.ts";
