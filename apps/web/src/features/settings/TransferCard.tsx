import { refuse } from "@pegbox/core";
import { type ReactNode, useRef, useState } from "react";
import { isStorageLasting } from "../../frame/browserStore.ts";
import { download } from "../../frame/download.ts";
import { useLoaded } from "../../frame/useLoaded.ts";
import { Button } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import { FieldRow, Problem } from "../../ui/Fields.tsx";
import type { TransferReply, TransferRequest } from "./transferWorker.ts";

export function TransferCard({ onImport }: { onImport(): void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [doing, setDoing] = useState<string | null>(null);
  const [reply, setReply] = useState<TransferReply | null>(null);
  const lasting = useLoaded(isStorageLasting);

  async function run(request: TransferRequest): Promise<void> {
    if (doing !== null) return;
    setReply(null);
    setDoing(request === null ? "Exporting…" : "Importing…");
    const done = await transfer(request);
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
    <Card title="Export and import">
      <Note>
        Your games and settings are kept in this browser alone. One file carries them all to another
        browser or to the terminal. An import adds to what is here, and removes nothing.
      </Note>
      <FieldRow>
        <Button onClick={() => run(null)}>Export everything</Button>
        <Button onClick={() => picker.current?.click()}>Import a file</Button>
        <input ref={picker} type="file" hidden onChange={(event) => take(event.target)} />
      </FieldRow>
      <p role="status">{doing ?? (reply?.ok && reply.value.words)}</p>
      <Problem text={reply?.ok === false ? reply.error.reason : null} />
      {/* Below the buttons, which must not move when the browser answers. */}
      {lasting?.ok && !lasting.value && (
        <p>
          <strong>This browser has not agreed to keep your games.</strong> It may erase them when
          space runs short, and Safari does after seven days without a visit. Export them now and
          then, or install Pegbox or add it to your Home Screen, and import them there.
        </p>
      )}
    </Card>
  );
}

function transfer(request: TransferRequest): Promise<TransferReply> {
  const worker = new Worker(new URL("./transferWorker.ts", import.meta.url));
  return new Promise<TransferReply>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<TransferReply>) => resolve(data);
    worker.onerror = () =>
      resolve(refuse("no-worker", "That could not start. Reload, and try again."));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
