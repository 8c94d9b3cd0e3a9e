import { SETTERS, STRATEGIES } from "@pegbox/core/mastermind";
import {
  checkChoice,
  type MatchChoice,
  PAIRINGS,
  SETTER_NOTES,
  STRATEGY_NOTES,
  samePeople,
  titleOf,
} from "@pegbox/play/games/mastermind";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choices, Form } from "../../ui/Fields.tsx";
import { MatchFields } from "./MatchFields.tsx";

interface NewGameDialogProps {
  readonly initial: MatchChoice;
  onStart(choice: MatchChoice): void;
  onClose(): void;
}

export function NewGameDialog({ initial, onStart, onClose }: NewGameDialogProps): ReactNode {
  const [choice, setChoice] = useState(initial);
  const { rules, setter, breaker } = choice;
  const change = (changes: Partial<MatchChoice>): void => setChoice({ ...choice, ...changes });
  const pairing = PAIRINGS.find((one) => samePeople(one, choice));
  const checked = checkChoice(choice);

  return (
    <Dialog title="New game" onClose={onClose}>
      <Form
        problem={checked.ok ? null : checked.error.reason}
        onSubmit={() => onStart(choice)}
        buttons={
          <Button look="primary" type="submit">
            Start
          </Button>
        }
      >
        <Choices
          label="Players"
          options={PAIRINGS.map(({ name, label }) => ({ value: name, label }))}
          value={pairing?.name}
          note={pairing?.about}
          onChange={(chosen) => change({ ...PAIRINGS.find(({ name }) => name === chosen) })}
        />
        {setter !== "human" && (
          <Choices
            label="The computer's way of setting"
            options={SETTERS.map((value) => ({ value, label: titleOf(value) }))}
            value={setter}
            note={SETTER_NOTES[setter]}
            onChange={(chosen) => change({ setter: chosen })}
          />
        )}
        {breaker !== "human" && (
          <Choices
            label="The computer's way of breaking"
            options={STRATEGIES.map((value) => ({ value, label: titleOf(value) }))}
            value={breaker}
            note={STRATEGY_NOTES[breaker]}
            onChange={(chosen) => change({ breaker: chosen })}
          />
        )}
        <MatchFields rules={rules} onChange={(changed) => change({ rules: changed })} />
      </Form>
    </Dialog>
  );
}
