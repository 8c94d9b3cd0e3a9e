import type { Store } from "@pegbox/play";
import type { GlobalFlags } from "./flags.ts";

/** Whether play is worded for the ear: by the flag, or else by the setting unless a flag asks for another form. */
export async function playsByEar(flags: GlobalFlags, store: Store): Promise<boolean> {
  if (flags.screenReader !== undefined) return flags.screenReader;
  if (flags.plain || flags.json) return false;
  const { settings } = await import("@pegbox/play/frame/settings");
  return (await settings.recall(store)).screenReader;
}

/** The same for a short command. In a pipe only the flag counts, so that scripts get what they expect. */
export async function answersByEar(flags: GlobalFlags): Promise<boolean> {
  if (flags.screenReader !== undefined || !process.stdout.isTTY) return flags.screenReader === true;
  const { openServices } = await import("./app.ts");
  return playsByEar(flags, openServices(undefined).store);
}
