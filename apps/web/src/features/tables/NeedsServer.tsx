import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-file-host";
import { type ReactNode, useEffect, useState } from "react";
import { fileHostBase } from "../../frame/sitePath.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Sentence } from "../../ui/Sentence.tsx";

/** Shows its children, except on a file host, where it says why there are no tables. */
export function NeedsServer({ children }: { children: ReactNode }): ReactNode {
  const [filesOnly, setFilesOnly] = useState(false);
  useEffect(() => setFilesOnly(fileHostBase() !== undefined), []);
  if (!filesOnly) return children;
  return (
    <Card title={t.needsServer()}>
      <p>{t.filesOnly()}</p>
      <p>
        <Sentence words={t.runOne} parts={{ command: <code>pegbox serve</code> }} />
      </p>
      <LinkButton href="/challenge">{web.challengeFriend()}</LinkButton>
    </Card>
  );
}
