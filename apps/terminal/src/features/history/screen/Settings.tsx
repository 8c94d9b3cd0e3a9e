import { ok } from "@pegbox/core";
import { titleOf } from "@pegbox/play";
import {
  type Settings as Chosen,
  changeSettings,
  settings,
  THEMES,
} from "@pegbox/play/features/settings";
import type { ReactElement } from "react";
import type { AppServices } from "../../../frame/app.ts";
import { type Field, Form } from "../../../frame/screen/Form.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { applyLook } from "../../../frame/screen/theme.ts";
import { Outcome } from "./Outcome.tsx";

const THEME_NOTES = {
  system: "Middling colours, which read on a light or a dark terminal.",
  light: "Deeper colours, for a terminal with a light background.",
  dark: "Brighter colours, for a terminal with a dark background.",
} as const;

export async function settingsPage(app: AppServices): Promise<ReactElement> {
  return <Settings app={app} initial={await settings.recall(app.store)} />;
}

/** Each choice shows at once, and is taken back unless it is saved. */
function Settings({ app, initial }: { app: AppServices; initial: Chosen }): ReactElement {
  const { menu } = useShell();

  // Only what was changed here is written, since another window may have changed the rest.
  async function save({ theme, highContrast }: Chosen): Promise<ReactElement> {
    const saved = await changeSettings(app.store, {
      ...(theme !== initial.theme && { theme }),
      ...(highContrast !== initial.highContrast && { highContrast }),
    });
    if (!saved.ok) return <Outcome title="Settings" headline={saved.error.reason} />;
    applyLook(saved.value);
    return menu();
  }

  return (
    <Form
      title="Settings"
      verb="Save"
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
      label: "Theme",
      options: THEMES.map((theme) => ({
        label: titleOf(theme),
        about: THEME_NOTES[theme],
        chosen: theme === chosen.theme,
        value: { ...chosen, theme },
      })),
    },
    {
      label: "Contrast",
      options: [false, true].map((highContrast) => ({
        label: highContrast ? "High" : "Usual",
        about: highContrast
          ? "No faint text, and stronger marks on pegs, cells and tiles."
          : "The usual colours.",
        chosen: highContrast === chosen.highContrast,
        value: { ...chosen, highContrast },
      })),
    },
  ];
}
