import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Field, type FieldProps } from "./Field";
import styles from "./fields.module.css";
import { put, unless } from "./put";

interface Range {
  least?: number;
  most: number;
  step?: number;
}

interface CounterProps extends Range {
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** What is typed counts as soon as it is in range, and is brought into range on leaving. */
export function Counter({ label, value, least = 1, most, step = 1, onChange }: CounterProps) {
  const { t } = useTranslation("workshop-forms");
  const [typed, setTyped] = useState<string>();
  const bounded = (wanted: number) => Math.min(Math.max(Math.round(wanted), least), most);
  const nudge = (by: number, sign: string, name: "less" | "more") => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={t(name)}
      disabled={bounded(value + by) === value}
      onClick={() => onChange(bounded(value + by))}
    >
      {sign}
    </button>
  );
  return (
    <span className={styles.counter}>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={least}
        max={most}
        value={typed ?? value}
        onChange={({ target: { value: text, valueAsNumber: wanted } }) => {
          setTyped(text);
          if (wanted === bounded(wanted)) onChange(wanted);
        }}
        onBlur={() => {
          if (typed) onChange(bounded(Number(typed)));
          setTyped(undefined);
        }}
      />
      {nudge(-step, "−", "less")}
      {nudge(step, "+", "more")}
    </span>
  );
}

interface Props extends FieldProps, Range {
  value: number | undefined;
  /** What the format takes when the key is left out. */
  usual?: number;
  onChange?: (value: number | undefined) => void;
}

export function NumberField({ value, usual, least, most, step, onChange, ...field }: Props) {
  const change = onChange ?? ((count) => put(field.path, count, field.path.join(".")));
  return (
    <Field {...field} inline>
      <Counter
        {...{ least, most, step }}
        label={field.label}
        value={value ?? usual ?? 1}
        onChange={(count) => change(unless(count, usual))}
      />
    </Field>
  );
}
