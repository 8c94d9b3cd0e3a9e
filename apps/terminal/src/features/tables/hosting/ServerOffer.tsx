import { RefusalError } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal-hosting";
import { type ReactElement, useState } from "react";
import type { App } from "../../../frame/plugins.ts";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { networkAddress, settledServer, startOwnServer } from "./ownServer.ts";
import { siteBuilder } from "./webApp.ts";

const WIDTH = 66;

interface Props {
  readonly app: App;
  /** The page for once the server runs at this address. */
  next(server: string): Promise<ReactElement>;
  back(): Promise<ReactElement>;
}

/** Goes on to `next`, by way of the offer to run a server if that is needed. */
export async function withOwnServer(props: Props): Promise<ReactElement> {
  const server = await settledServer(props.app.store);
  return server === undefined ? <ServerOffer {...props} /> : props.next(server);
}

/** Only Y lets other computers in, so a second Enter cannot. */
function ServerOffer({ app, next, back }: Props): ReactElement {
  const { go } = useShell();
  const [address] = useState(networkAddress);
  const [starting, setStarting] = useState(false);
  const [problem, setProblem] = useState("");

  async function start(sharedAt: string | undefined): Promise<void> {
    setStarting(true);
    try {
      go(await next(await startOwnServer(app.store, sharedAt)));
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      setProblem(error.message);
      setStarting(false);
    }
  }

  const letIn = { key: "y", label: t.letIn(), run: () => void start(address) };
  const offers = [
    ...(address === undefined ? [] : [letIn]),
    { key: "n", label: t.onlyHere(), run: () => void start(undefined) },
    { key: "Escape", label: common.back(), run: () => go(back()) },
  ];
  const waiting = siteBuilder() === undefined ? t.starting() : t.building();
  const paragraphs = [
    t.offer(),
    t.leavingCloses(),
    ...(address === undefined
      ? [t.noNetwork()]
      : [tone.strong(t.question()), t.whoGetsIn({ address })]),
  ];
  return (
    <Page
      title={t.title()}
      notes={[starting ? waiting : tone.bad(problem)]}
      offers={starting ? [] : offers}
    >
      {() => <Lines lines={paragraphs.flatMap((text) => ["", ...wrap(text, WIDTH)]).slice(1)} />}
    </Page>
  );
}
