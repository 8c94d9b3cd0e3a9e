export { readCollection, readCollections } from "../../frame/history/summaryIndex.ts";
