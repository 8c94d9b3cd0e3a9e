import { ok, type Result, refuse } from "@pegbox/core";
import { m, t } from "@pegbox/messages/terminal-history";
import { describeImport, exportName, type Imported } from "@pegbox/play/features/transfer";
import type { ReactElement } from "react";
import { pathOf } from "../../../frame/files.ts";
import type { App } from "../../../frame/plugins.ts";
import { Question } from "../../../frame/screen/Question.tsx";
import { describeExport, exportTo, importFrom } from "../transfer.ts";
import { Choices } from "./Choices.tsx";
import { applySavedLook } from "./look.ts";
import { Outcome } from "./Outcome.tsx";

export function backupPage(app: App): ReactElement {
  function ask<Done>(
    verb: string,
    initial: string,
    act: (path: string) => Promise<Result<Done>>,
    describe: (done: Done) => string,
  ): ReactElement {
    async function submit(typed: string): Promise<Result<ReactElement>> {
      if (typed === "" || typed === "-") return refuse("no-file", m.noFile());
      const done = await act(pathOf(typed));
      return done.ok ? ok(<Outcome title={verb} headline={describe(done.value)} />) : done;
    }
    const question = t.whichFile({ folder: process.cwd() });
    return (
      <Question
        title={verb}
        question={question}
        initial={initial}
        verb={verb}
        submit={submit}
        back={() => page}
      />
    );
  }

  async function importFile(path: string): Promise<Result<Imported>> {
    const imported = await importFrom(app, path);
    await applySavedLook(app);
    return imported;
  }

  const page: ReactElement = (
    <Choices
      title={t.backup()}
      note={t.backupNote()}
      choices={[
        {
          label: t.export(),
          about: t.exportAbout(),
          open: () => ask(t.export(), exportName(), (path) => exportTo(app, path), describeExport),
        },
        {
          label: t.import(),
          about: t.importAbout(),
          open: () => ask(t.import(), "", importFile, describeImport),
        },
      ]}
    />
  );
  return page;
}
