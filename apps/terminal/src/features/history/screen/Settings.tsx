import { ok } from "@pegbox/core";
import { LANGUAGE_NAMES, LANGUAGES } from "@pegbox/messages";
import { t as words } from "@pegbox/messages/languages";
import { t } from "@pegbox/messages/terminal-history";
import {
  type Settings as Chosen,
  changeSettings,
  MOTIONS,
  settings,
  THEMES,
} from "@pegbox/play/frame/settings";
import type { ReactElement } from "react";
import type { AppServices } from "../../../frame/app.ts";
import { restart } from "../../../frame/restart.ts";
import { type Field, Form } from "../../../frame/screen/Form.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { applyLook } from "../../../frame/screen/theme.ts";
import { changesIn } from "../settings.ts";
import { Outcome } from "./Outcome.tsx";

export async function settingsPage(app: AppServices): Promise<ReactElement> {
  return <Settings app={app} initial={await settings.recall(app.store)} />;
}

/** Each choice shows at once, and is taken back unless it is saved. */
function Settings({ app, initial }: { app: AppServices; initial: Chosen }): ReactElement {
  const { menu } = useShell();

  // Only what was changed here is written, since another window may have changed the rest.
  async function save(chosen: Chosen): Promise<ReactElement> {
    const switched = chosen.language !== initial.language && { language: chosen.language };
    const saved = await changeSettings(app.store, { ...changesIn(chosen, initial), ...switched });
    if (!saved.ok) return <Outcome title={t.settings()} headline={saved.error.reason} />;
    applyLook(saved.value);
    return switched ? restart() : menu();
  }

  return (
    <Form
      title={t.settings()}
      verb={t.save()}
      initial={initial}
      fieldsOf={fieldsOf}
      check={ok}
      start={save}
      onChange={applyLook}
    />
  );
}

function fieldsOf(chosen: Chosen): Field<Chosen>[] {
  return [
    {
      label: t.theme(),
      options: THEMES.map((theme) => ({
        label: t.themeName({ theme }),
        about: t.themeAbout({ theme }),
        chosen: theme === chosen.theme,
        value: { ...chosen, theme },
      })),
    },
    {
      label: t.contrast(),
      options: [false, true].map((highContrast) => ({
        label: highContrast ? t.high() : t.usual(),
        about: highContrast ? t.highAbout() : t.usualAbout(),
        chosen: highContrast === chosen.highContrast,
        value: { ...chosen, highContrast },
      })),
    },
    {
      label: t.motion(),
      options: MOTIONS.map((motion) => ({
        label: t.motionName({ motion }),
        about: t.motionAbout({ motion }),
        chosen: motion === chosen.motion,
        value: { ...chosen, motion },
      })),
    },
    {
      label: t.screenReader(),
      options: [false, true].map((on) => ({
        label: t.screenReaderName({ on }),
        about: t.screenReaderAbout({ on }),
        chosen: on === chosen.screenReader,
        value: { ...chosen, screenReader: on },
      })),
    },
    {
      label: words.language(),
      options: (["system", ...LANGUAGES] as const).map((language) => ({
        label: language === "system" ? words.automatic() : LANGUAGE_NAMES[language],
        about: words.restarts(),
        chosen: language === chosen.language,
        value: { ...chosen, language },
      })),
    },
  ];
}
