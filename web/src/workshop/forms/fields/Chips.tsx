import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field, type FieldProps } from "./Field";
import styles from "./fields.module.css";
import { type Option, Picker, pointers } from "./Options";
import { put, unless } from "./put";

interface Props extends FieldProps {
  among: readonly string[];
  optionOf: (id: string) => Option;
  /** What it means to have chosen none. */
  none?: string;
  /** Further controls, at the end of the row. */
  children?: ReactNode;
}

interface OneProps extends Props {
  value: string | undefined;
  /** Without it the choice is put at the path. */
  onChange?: (id: string | undefined) => void;
}

/** One of many. With `none`, the key may be left out. */
export function ChipField(props: OneProps) {
  const { among, optionOf, value, none, onChange, children, ...field } = props;
  const change = onChange ?? ((id) => put(field.path, id));
  const { t } = useTranslation("workshop-forms");
  const blank: Option = { id: "", name: none ?? t("choose") };
  const { name, picture, onPoint } = value ? optionOf(value) : blank;
  return (
    <Field {...field}>
      <div className={styles.chips}>
        <Picker
          label={field.label}
          options={() => [...(none ? [blank] : []), ...among.map(optionOf)]}
          onPick={(id) => change(unless(id, ""))}
        >
          <button type="button" className={styles.chip} data-opens {...pointers(onPoint)}>
            {picture} {name}
          </button>
        </Picker>
        {children}
      </div>
    </Field>
  );
}

interface SeveralProps extends Props {
  values?: readonly string[];
  /** Their order matters, so each can be moved up. */
  ranked?: boolean;
  /** Shown in a chip, after its name. */
  beside?: (id: string) => ReactNode;
  /** Without it the list is put at the path. */
  onChange?: (ids: string[], toggled: string) => void;
}

/** Several of many, in the order picked. */
export function ChipsField(props: SeveralProps) {
  const {
    among,
    optionOf,
    values = [],
    none,
    ranked,
    beside,
    onChange,
    children,
    ...field
  } = props;
  const { t } = useTranslation("workshop-forms");
  const change: NonNullable<typeof onChange> = onChange ?? ((ids) => put(field.path, unless(ids)));
  const chosen = [...new Set(values)];
  const left = among.filter((id) => !values.includes(id));
  return (
    <Field {...field}>
      <div className={styles.chips}>
        {values.length === 0 && none && <span className={styles.none}>{none}</span>}
        {chosen.map(optionOf).map(({ id, name, picture, onPoint }, place) => (
          <span key={id} className={styles.chip} {...pointers(onPoint)}>
            {picture} {name} {beside?.(id)}
            {ranked && chosen.length > 1 && (
              <button
                type="button"
                className={styles.earlier}
                aria-label={t("earlier", { name })}
                title={t("earlier", { name })}
                // Not `disabled`, which would drop the focus as it reaches the top.
                aria-disabled={place === 0}
                onClick={() =>
                  place > 0 && change(chosen.toSpliced(place, 1).toSpliced(place - 1, 0, id), id)
                }
              >
                ↑
              </button>
            )}
            <RemoveButton
              name={name}
              onRemove={() => {
                onPoint?.(false);
                change(
                  values.filter((other) => other !== id),
                  id,
                );
              }}
            />
          </span>
        ))}
        {left.length > 0 && (
          <Picker
            label={field.label}
            options={() => left.map(optionOf)}
            onPick={(id) => change([...values, id], id)}
          >
            <button type="button" className={styles.add} data-adds>
              {t("add")}
            </button>
          </Picker>
        )}
        {children}
      </div>
    </Field>
  );
}

/** It goes with what it removes, so it hands the focus to the nearest button that adds. */
export function RemoveButton({ name, onRemove }: { name: string; onRemove: () => void }) {
  const { t } = useTranslation("workshop-forms");
  return (
    <button
      type="button"
      className={styles.remove}
      aria-label={t("remove", { name })}
      title={t("remove", { name })}
      onClick={({ currentTarget }) => {
        const list = currentTarget.closest("fieldset, section");
        onRemove();
        requestAnimationFrame(() =>
          [...(list?.querySelectorAll<HTMLElement>("[data-adds]") ?? [])].at(-1)?.focus({
            preventScroll: true,
          }),
        );
      }}
    >
      ×
    </button>
  );
}
