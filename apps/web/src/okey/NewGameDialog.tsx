import { LIMITS } from "@pegbox/core/okey";
import {
  checkChoice,
  type MatchChoice,
  SITTER_WORDS,
  SITTERS,
  withPlayers,
} from "@pegbox/play/okey";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Choices, Count, FieldRow, Form, Toggle } from "../ui/Fields.tsx";

interface NewGameDialogProps {
  readonly initial: MatchChoice;
  onStart(choice: MatchChoice): void;
  onLearn(): void;
  onClose(): void;
}

const PLAYERS = [2, 3, 4].map((value) => ({ value, label: `${value} players` }));
const SITTER_OPTIONS = SITTERS.map((value) => ({ value, label: SITTER_WORDS[value].label }));

export function NewGameDialog(props: NewGameDialogProps): ReactNode {
  const [choice, setChoice] = useState(props.initial);
  const [changed, setChanged] = useState(1);
  const { seats, startingScore, pairsOpenSafe } = choice;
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
        <Choices
          label="Table"
          options={PLAYERS}
          value={seats.length}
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
        <FieldRow>
          <Count
            label="Starting points"
            value={startingScore}
            {...LIMITS.startingScore}
            onChange={(score) => setChoice({ ...choice, startingScore: score })}
          />
          <Toggle
            label="Seven pairs opens the safe"
            value={pairsOpenSafe}
            onChange={(on) => setChoice({ ...choice, pairsOpenSafe: on })}
          />
        </FieldRow>
      </Form>
    </Dialog>
  );
}
