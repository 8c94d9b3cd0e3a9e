import { OPTIONS } from "@pegbox/core/mastermind/rules";
import { rulesForm } from "../../ui/Fieldset.tsx";

export const MatchFields = rulesForm(OPTIONS);
