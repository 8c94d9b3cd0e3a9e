export { helpIn, summarize } from "../../frame/history/summarize.ts";
