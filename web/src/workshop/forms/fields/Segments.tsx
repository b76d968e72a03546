import { type ReactNode, useId } from "react";
import { Field, type FieldProps } from "./Field";
import styles from "./fields.module.css";
import { put, unless } from "./put";

interface Props<Id> extends FieldProps {
  among: readonly Id[];
  value: Id | undefined;
  /** What the format takes when the key is left out. */
  usual?: Id;
  nameOf: (id: Id) => ReactNode;
  onChange?: (id: Id) => void;
}

/** One of a few, all in sight. */
export function Segments<Id extends string>(props: Props<Id>) {
  const { among, value, usual, nameOf, onChange, ...field } = props;
  const group = useId();
  return (
    <Field {...field}>
      <div className={styles.segments}>
        {among.map((id) => (
          <label key={id}>
            <input
              type="radio"
              name={group}
              checked={id === (value ?? usual)}
              onChange={() => (onChange ? onChange(id) : put(field.path, unless(id, usual)))}
            />
            {nameOf(id)}
          </label>
        ))}
      </div>
    </Field>
  );
}
