import { settings } from "@pegbox/play/frame/settings";
import type { AppServices } from "../../../frame/app.ts";
import { applyLook } from "../../../frame/screen/theme.ts";

export async function applySavedLook({ store }: AppServices): Promise<void> {
  applyLook(await settings.recall(store));
}
