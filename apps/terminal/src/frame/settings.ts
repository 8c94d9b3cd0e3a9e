import type { Store } from "@pegbox/play";

const SHELF = "settings";
const SETTINGS_FORMAT = 1;

/** What was last remembered under this name, unchecked. Undefined if it is lost. */
export async function recallSettings(store: Store, name: string): Promise<unknown> {
  try {
    const { format, settings } = JSON.parse((await store.read(SHELF, name)) ?? "{}");
    return format === SETTINGS_FORMAT ? settings : undefined;
  } catch {
    return undefined;
  }
}

/** A store that cannot be written is reported when the game is saved, so it passes unsaid here. */
export async function rememberSettings(
  store: Store,
  name: string,
  settings: object,
): Promise<void> {
  const text = `${JSON.stringify({ format: SETTINGS_FORMAT, settings })}\n`;
  await store.write(SHELF, name, text).catch(() => {});
}
