import type { Store } from "@pegbox/play";
import { type Settings, settings } from "@pegbox/play/journal/settings";
import { reject } from "../frame/exit.ts";
import type { GlobalFlags } from "../frame/flags.ts";
import { openHouse } from "../frame/house.ts";
import { answer, tabulate } from "../frame/output.ts";

type Changes = Partial<Pick<Settings, "theme" | "highContrast">>;

/** Nothing moves or sounds in a terminal, so those settings are only kept, for the web. */
export async function settingsCommand(flags: GlobalFlags & Changes): Promise<void> {
  const { store } = openHouse(flags.seed);
  const before = await settings.recall(store);
  const { theme = before.theme, highContrast = before.highContrast } = flags;
  const changed = theme !== before.theme || highContrast !== before.highContrast;
  if (changed && !(await keep(store, { ...before, theme, highContrast }))) reject(NOT_KEPT);
  answer(flags, { theme, highContrast }, () =>
    tabulate(
      [
        ["Theme", theme, "--theme system, light or dark"],
        ["High contrast", highContrast ? "on" : "off", "--high-contrast or --no-high-contrast"],
      ],
      "lll",
    ),
  );
}

export const NOT_KEPT = "The settings could not be saved: the data folder cannot be written.";

/** Says whether they are now stored. */
export async function keep(store: Store, chosen: Settings): Promise<boolean> {
  await settings.remember(store, chosen);
  const { theme, highContrast } = await settings.recall(store);
  return theme === chosen.theme && highContrast === chosen.highContrast;
}
