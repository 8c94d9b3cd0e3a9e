import { t } from "@pegbox/messages/common";
import { type ComponentProps, lazy, type ReactNode, Suspense, useState } from "react";
import { useKeys } from "../../../frame/useKeys.ts";
import { Button } from "../../../ui/Button.tsx";

const KeysDialog = lazy(async () => ({ default: (await import("./KeysDialog.tsx")).KeysDialog }));

/** Shows how a diagram's page is worked, as `?` does. */
export function HelpButton(props: Omit<ComponentProps<typeof KeysDialog>, "onClose">): ReactNode {
  const [open, setOpen] = useState(false);
  useKeys((key) => {
    if (key === "?") setOpen(true);
    return key === "?";
  });
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t.help()}
      </Button>
      <Suspense>{open && <KeysDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
