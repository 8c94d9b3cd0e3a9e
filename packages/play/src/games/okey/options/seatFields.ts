import { t } from "@pegbox/messages/okey-form";
import { choiceField, type Field } from "../../../frame/options/index.ts";
import { type Seating, SITTERS, type Sitter } from "../seats.ts";

/** A field for each seat. `about` says how that kind of player plays. */
export function seatFields<Choice extends Seating>(
  choice: Choice,
  about: (params: { sitter: Sitter }) => string,
): Field<Choice>[] {
  return choice.seats.map((current, seat) => ({
    name: `seat${seat + 1}`,
    ...choiceField(t.seat({ number: seat + 1 }), SITTERS, current, (sitter) => ({
      label: t.sitter({ sitter }),
      about: about({ sitter }),
      value: { ...choice, seats: choice.seats.with(seat, sitter) },
    })),
  }));
}
