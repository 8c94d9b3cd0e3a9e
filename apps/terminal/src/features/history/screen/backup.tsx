import { homedir } from "node:os";
import { ok, type Result, refuse } from "@pegbox/core";
import { describeImport, exportName, type Imported } from "@pegbox/play/features";
import { settings } from "@pegbox/play/features/settings";
import type { ReactElement } from "react";
import type { AppServices } from "../../../frame/app.ts";
import { applyLook } from "../../../frame/screen/theme.ts";
import { describeExport, exportTo, importFrom } from "../transfer.ts";
import { Choices } from "./Choices.tsx";
import { Outcome } from "./Outcome.tsx";
import { Question } from "./Question.tsx";

export function backupPage({ store }: AppServices): ReactElement {
  function ask<Done>(
    verb: string,
    initial: string,
    act: (path: string) => Promise<Result<Done>>,
    describe: (done: Done) => string,
  ): ReactElement {
    async function submit(typed: string): Promise<Result<ReactElement>> {
      if (typed === "" || typed === "-") return refuse("no-file", "Type the name of a file.");
      const done = await act(pathOf(typed));
      return done.ok ? ok(<Outcome title={verb} headline={describe(done.value)} />) : done;
    }
    const question = `Which file? A bare name is in ${process.cwd()}`;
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

  async function takeIn(path: string): Promise<Result<Imported>> {
    const imported = await importFrom(store, path);
    applyLook(await settings.recall(store));
    return imported;
  }

  const page: ReactElement = (
    <Choices
      title="Backup"
      note="The same file works in the terminal and on the web."
      choices={[
        {
          label: "Export",
          about: "Write all your games and preferences to one file.",
          open: () => ask("Export", exportName(), (path) => exportTo(store, path), describeExport),
        },
        {
          label: "Import",
          about: "Merge such a file into your games. None of them is lost.",
          open: () => ask("Import", "", takeIn, describeImport),
        },
      ]}
    />
  );
  return page;
}

/** No shell stands between, so quotes around a dropped file and a leading ~ are read here. */
function pathOf(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=[\\/])/, homedir);
}
