import {
  checkChoice,
  type MatchChoice,
  SITTER_WORDS,
  SITTERS,
  withPlayers,
} from "@pegbox/play/games/okey";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choices, Form } from "../../ui/Fields.tsx";
import { OptionFields, PlayersField } from "./RulesFields.tsx";

interface NewGameDialogProps {
  readonly initial: MatchChoice;
  onStart(choice: MatchChoice): void;
  onLearn(): void;
  onClose(): void;
}

const SITTER_OPTIONS = SITTERS.map((value) => ({ value, label: SITTER_WORDS[value].label }));

export function NewGameDialog(props: NewGameDialogProps): ReactNode {
  const [choice, setChoice] = useState(props.initial);
  const [changed, setChanged] = useState(1);
  const { seats } = choice;
  const checked = checkChoice(choice);
  return (
    <Dialog title="New game" onClose={props.onClose}>
      <Form
        problem={checked.ok ? null : checked.error.reason}
        onSubmit={() => props.onStart(choice)}
        buttons={
          <>
            <Button look="primary" type="submit">
              Start
            </Button>
            <Button onClick={props.onLearn}>New to Okey? Play a guided hand</Button>
          </>
        }
      >
        <PlayersField
          players={seats.length}
          onChange={(players) => setChoice(withPlayers(choice, players))}
        />
        {[...seats.entries()].map(([seat, sitter]) => (
          <Choices
            key={seat}
            label={`Seat ${seat + 1}`}
            options={SITTER_OPTIONS}
            value={sitter}
            note={seat === changed ? SITTER_WORDS[sitter].about : undefined}
            onChange={(chosen) => {
              setChanged(seat);
              setChoice({ ...choice, seats: seats.with(seat, chosen) });
            }}
          />
        ))}
        <OptionFields<MatchChoice> options={choice} onChange={setChoice} />
      </Form>
    </Dialog>
  );
}
