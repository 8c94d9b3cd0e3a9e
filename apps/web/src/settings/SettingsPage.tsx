"use client";

import { type Settings, settings } from "@pegbox/play/journal/settings";
import { type ReactNode, useEffect, useState } from "react";
import { browserStore } from "../frame/browserStore.ts";
import { CardsPage } from "../frame/CardsPage.tsx";
import { Card, Note } from "../ui/Card.tsx";
import { Choices, Toggle } from "../ui/Fields.tsx";
import { wear } from "./look.ts";
import { RulesCard } from "./RulesCard.tsx";
import { playSound } from "./sound.ts";
import { TransferCard } from "./TransferCard.tsx";

const THEMES = [
  { value: "system", label: "As the device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

const MOTIONS = [
  { value: "system", label: "As the device" },
  { value: "reduced", label: "Reduced" },
  { value: "full", label: "Full" },
] as const;

export function SettingsPage(): ReactNode {
  const [chosen, setChosen] = useState<Settings | null>(null);
  // An import may bring settings and rules.
  const [imports, setImports] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each import outdates them
  useEffect(() => {
    void settings.recall(browserStore).then((recalled) => {
      wear(recalled);
      setChosen(recalled);
    });
  }, [imports]);
  if (chosen === null) return <CardsPage title="Settings">{null}</CardsPage>;

  const change = (changes: Partial<Settings>): void => {
    const next = { ...chosen, ...changes };
    wear(next);
    setChosen(next);
    void settings.remember(browserStore, next);
    if (changes.sound) playSound("turn");
  };

  return (
    <CardsPage title="Settings">
      <Card title="Look and sound">
        <Choices
          label="Theme"
          options={THEMES}
          value={chosen.theme}
          onChange={(theme) => change({ theme })}
        />
        <Choices
          label="Motion"
          options={MOTIONS}
          value={chosen.motion}
          onChange={(motion) => change({ motion })}
        />
        <div>
          <Toggle
            label="High contrast"
            value={chosen.highContrast}
            onChange={(highContrast) => change({ highContrast })}
          />
          <Note>Plain backgrounds, and stronger colours for pegs, tiles and numbers.</Note>
        </div>
        <div>
          <Toggle label="Sound" value={chosen.sound} onChange={(sound) => change({ sound })} />
          <Note>Soft notes for moves, for the end of a game, and for your turn at a table.</Note>
        </div>
      </Card>
      <RulesCard key={imports} />
      <TransferCard onImport={() => setImports(imports + 1)} />
    </CardsPage>
  );
}
