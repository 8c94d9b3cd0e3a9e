import { LANGUAGE_NAMES, LANGUAGES } from "@pegbox/messages";
import { t as languages } from "@pegbox/messages/languages";
import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-settings";
import { type ReactNode, useState } from "react";
import { CardsPage } from "../../frame/CardsPage.tsx";
import { playSound } from "../../frame/sound.ts";
import type { WebGames } from "../../frame/webGame.ts";
import { Card, Note } from "../../ui/Card.tsx";
import { Choices, Problem, Toggle } from "../../ui/Fields.tsx";
import { RulesCard } from "./RulesCard.tsx";
import { TransferCard } from "./TransferCard.tsx";
import { useSettings } from "./useSettings.ts";

const THEMES = [
  { value: "system", label: t.asDevice() },
  { value: "light", label: t.light() },
  { value: "dark", label: t.dark() },
] as const;

const MOTIONS = [
  { value: "system", label: t.asDevice() },
  { value: "reduced", label: t.reduced() },
  { value: "full", label: t.full() },
] as const;

const LANGUAGE_CHOICES = [
  { value: "system", label: t.asDevice() },
  ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
] as const;

interface SettingsPageProps {
  readonly games: WebGames;
  startTransferWorker(): Worker;
}

export function SettingsPage({ games, startTransferWorker }: SettingsPageProps): ReactNode {
  const { chosen, problem, change, announce } = useSettings();
  // An import may bring settings and rules.
  const [imports, setImports] = useState(0);
  if (chosen === null) return <CardsPage title={web.settings()}>{null}</CardsPage>;

  function changeSound(sound: boolean): void {
    void change({ sound });
    playSound("turn");
  }

  function onImport(): void {
    setImports(imports + 1);
    announce();
  }

  return (
    <CardsPage title={web.settings()}>
      <Card title={t.lookAndSound()}>
        <Choices
          label={languages.language()}
          options={LANGUAGE_CHOICES}
          value={chosen.language}
          onChange={(language) => change({ language }).then(() => location.reload())}
        />
        <Choices
          label={t.theme()}
          options={THEMES}
          value={chosen.theme}
          onChange={(theme) => change({ theme })}
        />
        <Choices
          label={t.motion()}
          options={MOTIONS}
          value={chosen.motion}
          onChange={(motion) => change({ motion })}
        />
        <div>
          <Toggle
            label={t.highContrast()}
            value={chosen.highContrast}
            onChange={(highContrast) => change({ highContrast })}
          />
          <Note>{t.highContrastNote()}</Note>
        </div>
        <div>
          <Toggle label={t.sound()} value={chosen.sound} onChange={changeSound} />
          <Note>{t.soundNote()}</Note>
        </div>
        {problem !== null && <Problem text={problem} />}
      </Card>
      <RulesCard key={imports} games={games} />
      <TransferCard startWorker={startTransferWorker} onImport={onImport} />
    </CardsPage>
  );
}
