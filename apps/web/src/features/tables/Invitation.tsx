import { t } from "@pegbox/messages/web-tables";
import { describeReach, formatLink, type TableAddress } from "@pegbox/tables/client";
import { type ReactNode, useRef, useState } from "react";
import { encode } from "uqr";
import { Button } from "../../ui/Button.tsx";
import { Note } from "../../ui/Card.tsx";
import { Sentence } from "../../ui/Sentence.tsx";
import styles from "./tables.module.css";

export function Invitation({ address }: { address: TableAddress }): ReactNode {
  const link = formatLink(address);
  const reach = describeReach(address);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Over plain HTTP there is no clipboard API. If this fails too, the link is at least selected.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <>
      <div className={styles.entry}>
        <input
          ref={field}
          readOnly
          value={link}
          aria-label={t.inviteLink()}
          onFocus={(event) => event.target.select()}
        />
        <Button onClick={() => void copy()}>{copied ? t.copied() : t.copy()}</Button>
      </div>
      <div className={styles.scan}>
        <QrCode text={link} />
        <Note>
          <Sentence words={t.howToJoin} parts={{ command: <code>pegbox join</code> }} />
        </Note>
      </div>
      {reach !== null && <Note>{reach}</Note>}
    </>
  );
}

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t.qrCode()}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}
