import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { ReactNode } from "react";
import { Icon } from "../../../ui/Icon.tsx";
import type { TableModel, TableProps } from "../tileGame.ts";
import styles from "./Rack.module.css";
import { type Marks, Rack } from "./Rack.tsx";

interface OwnRackProps extends TableProps {
  onKey?(key: string): boolean;
  marksAt?(slot: number): Marks | undefined;
}

/** The viewer's rack, or its back while it is covered. */
export function OwnRack({ screen, viewModel, ...rest }: OwnRackProps): ReactNode {
  const { rack, snapshot, places } = viewModel;
  if (rack === null) return <Cover viewModel={viewModel} />;
  // A replay may show the rack of whoever moves.
  const label = snapshot.here.length > 0 ? t.yourRack() : t.rackOf({ name: places[0]?.name ?? "" });
  const view = { ...viewModel, rack, okey: snapshot.view.okey };
  return <Rack view={view} controls={screen} label={label} {...rest} />;
}

/** The back of a rack, which holds nothing that could give its tiles away. */
function Cover({ viewModel }: { viewModel: TableModel }): ReactNode {
  const { task, snapshot, places } = viewModel;
  let words = table.racksHidden();
  if (snapshot.viewer === "spectator") words = table.watching();
  if (task === "handover") words = t.rackOf({ name: places[0]?.name ?? "" });
  return (
    <div className={styles.cover}>
      <p>
        {snapshot.viewer !== "spectator" && <Icon name="lock" />}
        {words}
      </p>
    </div>
  );
}
