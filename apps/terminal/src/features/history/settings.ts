import { unwrap } from "@pegbox/core";
import { t } from "@pegbox/messages/terminal-history";
import { changeSettings, type Settings, settings } from "@pegbox/play/frame/settings";
import type { GlobalFlags } from "../../frame/flags.ts";
import { answer, tabulate } from "../../frame/output.ts";
import type { App } from "../../frame/plugins.ts";

type Changes = Partial<Pick<Settings, "theme" | "highContrast">>;

/** Nothing moves or sounds in a terminal, so those settings are only kept, for the web. */
export async function settingsCommand({ store }: App, flags: GlobalFlags & Changes): Promise<void> {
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
        [t.theme(), theme, t.themeUsage()],
        [t.highContrast(), t.onOrOff({ on: highContrast }), t.contrastUsage()],
      ],
      "lll",
    ),
  );
}
