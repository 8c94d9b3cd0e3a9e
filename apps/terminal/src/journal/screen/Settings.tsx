import { ok } from "@pegbox/core";
import { titleOf } from "@pegbox/play";
import { type Settings as Chosen, settings, THEMES } from "@pegbox/play/journal/settings";
import type { ReactElement } from "react";
import type { House } from "../../frame/house.ts";
import { type Field, Form } from "../../frame/screen/Form.tsx";
import { useShell } from "../../frame/screen/shell.ts";
import { applyLook } from "../../frame/screen/theme.ts";
import { keep, NOT_KEPT } from "../settings.ts";
import { Outcome } from "./Outcome.tsx";

const THEME_NOTES = {
  system: "Middling colours, which read on a light or a dark terminal.",
  light: "Deeper colours, for a terminal with a light background.",
  dark: "Brighter colours, for a terminal with a dark background.",
} as const;

export async function settingsPage(house: House): Promise<ReactElement> {
  return <Settings house={house} initial={await settings.recall(house.store)} />;
}

/** Each choice shows at once, and is taken back unless it is saved. */
function Settings({ house, initial }: { house: House; initial: Chosen }): ReactElement {
  const { menu } = useShell();

  async function save(chosen: Chosen): Promise<ReactElement> {
    return (await keep(house.store, chosen)) ? (
      menu()
    ) : (
      <Outcome title="Settings" headline={NOT_KEPT} />
    );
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
