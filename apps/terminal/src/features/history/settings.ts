import { unwrap } from "@pegbox/core";
import { LANGUAGES, list } from "@pegbox/messages";
import { t as words } from "@pegbox/messages/languages";
import { t } from "@pegbox/messages/terminal-history";
import { changeSettings, type Settings, settings } from "@pegbox/play/frame/settings";
import type { GlobalFlags } from "../../frame/flags.ts";
import { answer, listRows } from "../../frame/output.ts";
import type { App } from "../../frame/plugins.ts";
import { answersByEar } from "../../frame/screenReader.ts";

/** Nothing sounds in a terminal, so that setting is only kept, for the web. */
const NAMES = ["theme", "highContrast", "motion", "screenReader", "language"] as const;

type Changes = Partial<Pick<Settings, (typeof NAMES)[number]>>;

/** The terminal's settings that `wanted` names, and that differ from `before` if that is given. */
export function changesIn(wanted: Changes, before?: Settings): Changes {
  const changed = NAMES.filter(
    (name) => wanted[name] !== undefined && wanted[name] !== before?.[name],
  );
  return Object.fromEntries(changed.map((name) => [name, wanted[name]]));
}

export async function settingsCommand({ store }: App, flags: GlobalFlags & Changes): Promise<void> {
  const changes = changesIn(flags);
  const { theme, highContrast, motion, screenReader, language } =
    Object.keys(changes).length === 0
      ? await settings.recall(store)
      : unwrap(await changeSettings(store, changes));
  const byEar = await answersByEar(flags);
  answer(flags, { theme, highContrast, motion, screenReader, language }, () =>
    listRows(
      [
        [t.theme(), theme, t.themeUsage()],
        [t.highContrast(), t.onOrOff({ on: highContrast }), t.contrastUsage()],
        [t.motion(), motion, t.motionUsage()],
        [t.screenReader(), t.onOrOff({ on: screenReader }), t.screenReaderUsage()],
        [
          words.language(),
          language,
          words.usage({ choices: list(["system", ...LANGUAGES], "or") }),
        ],
      ],
      byEar,
    ),
  );
}
