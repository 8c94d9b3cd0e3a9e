import { nameOf } from "@pegbox/core/okey";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { OkeyScreen, ViewModel } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { usePlace } from "../../../frame/dragging.tsx";
import type { TableProps } from "../tileGame.ts";
import { Indicator } from "./Indicator.tsx";
import styles from "./Middle.module.css";
import { Stock } from "./Stock.tsx";
import spots from "./spots.module.css";

type MiddleProps = TableProps<OkeyScreen, ViewModel>;

/** The stock, the indicator with its okey, and the safe. */
export function Middle({ screen, viewModel }: MiddleProps): ReactNode {
  return (
    <div className={styles.middle}>
      <Stock screen={screen} viewModel={viewModel} stock={viewModel.snapshot.view.stock} />
      <Centre screen={screen} viewModel={viewModel} />
      <Safe screen={screen} viewModel={viewModel} />
    </div>
  );
}

/** The middle of the table, where the last tile goes. */
function Centre({ screen, viewModel }: MiddleProps): ReactNode {
  const { snapshot, task, held, winning } = viewModel;
  const { indicator, okey, mayShow } = snapshot.view;
  const target = usePlace("middle", task === "discard");
  const hovered = target["data-over"];
  const finishes = task === "discard" && (held !== null || winning !== null);
  const does = finishes ? "finish" : mayShow ? "show" : "nothing";
  return (
    <button
      type="button"
      data-once
      className={styles.pair}
      aria-label={t.indicator({ does, indicator: nameOf(indicator), okey: nameOf(okey) })}
      {...target}
      aria-disabled={!finishes && !mayShow}
      onClick={() => (finishes ? screen.finish() : mayShow && screen.show())}
    >
      <Indicator
        indicator={indicator}
        okey={okey}
        invites={winning !== null || hovered ? table.finish() : undefined}
        hovered={hovered}
      />
    </button>
  );
}

function Safe({ screen, viewModel }: MiddleProps): ReactNode {
  const { safe } = viewModel.snapshot.view;
  return (
    <button
      type="button"
      data-once
      className={spots.spot}
      aria-label={t.safe({ safe })}
      onClick={() => screen.open("scores")}
    >
      <span className={styles.safe} data-chips={safe} />
      <span className={spots.caption} data-text={table.safe()} />
    </button>
  );
}
