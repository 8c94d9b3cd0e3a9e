import { t } from "@pegbox/messages/okey-form";
import { choiceField, type Field, mapField } from "@pegbox/play/frame/options";
import type { MatchChoice } from "@pegbox/play/games/okey";
import { matchFields } from "@pegbox/play/games/okey/options";

/** What the new-game form sets. The guided hand brings its own table. */
export interface Order extends MatchChoice {
  readonly guided: boolean;
}

export function fieldsOf({ guided: current, ...choice }: Order): Field<Order>[] {
  const kind = choiceField(t.game(), [false, true], current, (guided) => ({
    label: t.gameValue({ guided }),
    about: t.gameAbout({ guided }),
    value: { ...choice, guided },
  }));
  const match = current ? [] : matchFields(choice, "short");
  return [kind, ...match.map((field) => mapField(field, (made) => ({ ...made, guided: false })))];
}
