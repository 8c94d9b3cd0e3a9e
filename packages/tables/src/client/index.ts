export * from "../protocol.ts";
export { type OpenTable, openTables } from "./history.ts";
export * from "./link.ts";
export * from "./sitting.ts";
export * from "./tickets.ts";
export * from "./visit.ts";
export * from "./words.ts";
