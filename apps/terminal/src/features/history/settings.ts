import { unwrap } from "@pegbox/core";
import { changeSettings, type Settings, settings } from "@pegbox/play/features/settings";
import { openApp } from "../../frame/app.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import { answer, tabulate } from "../../frame/output.ts";

type Changes = Partial<Pick<Settings, "theme" | "highContrast">>;

/** Nothing moves or sounds in a terminal, so those settings are only kept, for the web. */
export async function settingsCommand(flags: GlobalFlags & Changes): Promise<void> {
  const { store } = openApp(flags.seed);
  const changes: Changes = {
    ...(flags.theme !== undefined && { theme: flags.theme }),
    ...(flags.highContrast !== undefined && { highContrast: flags.highContrast }),
  };
  const { theme, highContrast } =
    Object.keys(changes).length === 0
      ? await settings.recall(store)
      : unwrap(await changeSettings(store, changes));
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
