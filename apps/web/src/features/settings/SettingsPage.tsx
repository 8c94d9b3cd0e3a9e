"use client";

import { type ReactNode, useState } from "react";
import { CardsPage } from "../../frame/CardsPage.tsx";
import { playSound } from "../../frame/sound.ts";
import { Card, Note } from "../../ui/Card.tsx";
import { Choices, Problem, Toggle } from "../../ui/Fields.tsx";
import { RulesCard } from "./RulesCard.tsx";
import { TransferCard } from "./TransferCard.tsx";
import { useSettings } from "./useSettings.ts";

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
  const { chosen, problem, change, announce } = useSettings();
  // An import may bring settings and rules.
  const [imports, setImports] = useState(0);
  if (chosen === null) return <CardsPage title="Settings">{null}</CardsPage>;

  function changeSound(sound: boolean): void {
    void change({ sound });
    playSound("turn");
  }

  function onImport(): void {
    setImports(imports + 1);
    announce();
  }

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
          <Toggle label="Sound" value={chosen.sound} onChange={changeSound} />
          <Note>Soft notes for moves, for the end of a game, and for your turn at a table.</Note>
        </div>
        {problem !== null && <Problem text={problem} />}
      </Card>
      <RulesCard key={imports} />
      <TransferCard onImport={onImport} />
    </CardsPage>
  );
}
