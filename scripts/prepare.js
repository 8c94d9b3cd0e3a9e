import { join } from "node:path";
import { build } from "./setup.js";

// npm runs this to install from a git URL. pnpm runs it too, during the install that it starts.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  build("terminal", join("dist", "pegbox.mjs"));
}
