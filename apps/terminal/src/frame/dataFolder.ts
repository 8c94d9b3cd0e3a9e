import { resolve } from "node:path";
import envPaths from "env-paths";

export function dataFolder(): string {
  return resolve(process.env.PEGBOX_HOME || envPaths("pegbox", { suffix: "" }).data);
}
