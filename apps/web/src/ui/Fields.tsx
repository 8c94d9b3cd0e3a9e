import { type ReactNode, useId } from "react";
import styles from "./Fields.module.css";

interface Field<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface ChoicesProps<Value> extends Field<Value | undefined> {
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  /** What the chosen option means. */
  readonly note?: string | undefined;
  onChange(value: Value): void;
}

/** One of a few. */
export function Choices<Value extends string | number>(props: ChoicesProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.field}>
      <legend>{props.label}</legend>
      <div className={styles.choices}>
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.note !== undefined && <p className={styles.note}>{props.note}</p>}
    </fieldset>
  );
}

/** One of several, in little room. */
export function Select<Value extends string>(props: ChoicesProps<Value>): ReactNode {
  return (
    <label className={styles.line}>
      {props.label}
      <select value={props.value} onChange={(event) => props.onChange(event.target.value as Value)}>
        {props.options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CountProps extends Field<number> {
  readonly least: number;
  readonly most: number;
  readonly placeholder?: string;
}

/** A whole number. An empty box is NaN, and it is for the form to say what is out of range. */
export function Count({ label, value, least, most, placeholder, onChange }: CountProps): ReactNode {
  return (
    <label className={styles.count}>
      {label}
      <input
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        placeholder={placeholder}
        value={Number.isNaN(value) ? "" : value}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </label>
  );
}

interface LineProps extends Field<string> {
  readonly longest: number;
  readonly autoComplete: string;
}

export function TextLine({ label, value, longest, autoComplete, onChange }: LineProps): ReactNode {
  return (
    <label className={styles.line}>
      {label}
      <input
        value={value}
        maxLength={longest}
        autoComplete={autoComplete}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): ReactNode {
  return (
    <label className={styles.toggle}>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function Problem({ text }: { text: string | null }): ReactNode {
  return (
    text !== null && (
      <p className={styles.problem} role="alert">
        {text}
      </p>
    )
  );
}

interface FormProps {
  /** Why the form cannot be submitted as it stands. */
  readonly problem: string | null;
  /** Why the last try failed. It does not stop another. */
  readonly answer?: string | null;
  onSubmit(): void;
  readonly children: ReactNode;
  readonly buttons: ReactNode;
}

export function Form({ problem, answer, onSubmit, children, buttons }: FormProps): ReactNode {
  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (problem === null) onSubmit();
      }}
    >
      {children}
      <Problem text={problem ?? answer ?? null} />
      {buttons}
    </form>
  );
}
