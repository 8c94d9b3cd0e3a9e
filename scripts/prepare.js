import { buildTerminal, buildWeb } from "./setup.js";

// npm runs this to install from a git URL. pnpm runs it too, during the install that it starts.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  buildTerminal();
  // What is installed can build nothing later. In a clone, the site waits until it is wanted.
  if (process.env._PACOTE_NO_PREPARE_ || process.env.npm_config_global === "true") buildWeb();
}
