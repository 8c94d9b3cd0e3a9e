import { refuse } from "@pegbox/core";
import { m, t } from "@pegbox/messages/web-settings";
import { type ReactNode, useRef, useState } from "react";
import { isStorageLasting } from "../../frame/browserStore.ts";
import { download } from "../../frame/download.ts";
import { useLoaded } from "../../frame/useLoaded.ts";
import { Button } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import { FieldRow, Problem } from "../../ui/Fields.tsx";
import type { TransferReply, TransferRequest } from "./transfer.ts";

interface TransferCardProps {
  startWorker(): Worker;
  onImport(): void;
}

export function TransferCard({ startWorker, onImport }: TransferCardProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [doing, setDoing] = useState<string | null>(null);
  const [reply, setReply] = useState<TransferReply | null>(null);
  const lasting = useLoaded(isStorageLasting);

  async function run(request: TransferRequest): Promise<void> {
    if (doing !== null) return;
    setReply(null);
    setDoing(request === null ? t.exporting() : t.importing());
    const done = await ask(startWorker(), request);
    setDoing(null);
    setReply(done);
    if (!done.ok) return;
    if (done.value.file === null) onImport();
    else download(done.value.file.name, done.value.file);
  }

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file !== undefined) await run(file);
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
  }

  return (
    <Card title={t.transfer()}>
      <Note>{t.transferNote()}</Note>
      <FieldRow>
        <Button onClick={() => run(null)}>{t.exportAll()}</Button>
        <Button onClick={() => picker.current?.click()}>{t.importFile()}</Button>
        <input ref={picker} type="file" hidden onChange={(event) => take(event.target)} />
      </FieldRow>
      <p role="status">{doing ?? (reply?.ok && reply.value.words)}</p>
      <Problem text={reply?.ok === false ? reply.error.reason : null} />
      {/* Below the buttons, which must not move when the browser answers. */}
      {lasting?.ok && !lasting.value && (
        <p>
          <strong>{t.notKept()}</strong> {t.notKeptAdvice()}
        </p>
      )}
    </Card>
  );
}

function ask(worker: Worker, request: TransferRequest): Promise<TransferReply> {
  return new Promise<TransferReply>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<TransferReply>) => resolve(data);
    worker.onerror = () => resolve(refuse("no-worker", m.noWorker()));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
