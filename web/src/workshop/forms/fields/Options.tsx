import { type ReactElement, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Popover, TextField } from "../../../ui";
import styles from "./Options.module.css";

export interface Option<Id extends string = string> {
  id: Id;
  name: string;
  picture?: ReactNode;
  text?: string;
  /** Called as the pointer or the focus comes and goes. */
  onPoint?: (pointed: boolean) => void;
}

interface Props<Id extends string> {
  options: readonly Option<Id>[];
  onPick: (id: Id) => void;
}

const MOST_WITHOUT_SEARCH = 12;

const plain = (text: string) => text.toLowerCase().replaceAll("ё", "е");

/** Those that have every word: first in their names, then anywhere. */
export function matching<Found extends Option>(options: readonly Found[], query: string): Found[] {
  const words = plain(query).split(/\s+/);
  const has = (text: string) => words.every((word) => plain(text).includes(word));
  const named = options.filter(({ name }) => has(name));
  return [
    ...new Set([...named, ...options.filter(({ name, text }) => has(`${name} ${text ?? ""}`))]),
  ];
}

export function pointers(onPoint: Option["onPoint"]) {
  const come = () => onPoint?.(true);
  const go = () => onPoint?.(false);
  return { onPointerEnter: come, onPointerLeave: go, onFocus: come, onBlur: go };
}

export function Options<Id extends string>({ options, onPick }: Props<Id>) {
  const { t } = useTranslation("workshop-forms");
  const [query, setQuery] = useState("");
  const found = matching(options, query);
  return (
    <div className={styles.options}>
      {options.length > MOST_WITHOUT_SEARCH && (
        <TextField
          type="search"
          aria-label={t("search")}
          placeholder={t("search")}
          value={query}
          // A touch screen's keyboard would cover the list.
          autoFocus={matchMedia("(pointer: fine)").matches}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || !query || !found[0]) return;
            event.preventDefault();
            onPick(found[0].id);
          }}
        />
      )}
      <ul data-told={options.some(({ text }) => text) || undefined}>
        {found.map(({ id, name, picture, text, onPoint }) => (
          <li key={id}>
            <button type="button" data-id={id} onClick={() => onPick(id)} {...pointers(onPoint)}>
              {picture}
              <span>
                <b>{name}</b> {text && <small>{text}</small>}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p role="status">{found.length === 0 && t("nothingFound")}</p>
    </div>
  );
}

interface PickerProps<Id extends string> extends Pick<Props<Id>, "onPick"> {
  /** A long list, such as a large map's Zones, can wait until it is opened. */
  options: readonly Option<Id>[] | (() => readonly Option<Id>[]);
  label: string;
  children: ReactElement;
}

/** Options that open from a button. */
export function Picker<Id extends string>({ label, options, onPick, children }: PickerProps<Id>) {
  const [open, setOpen] = useState(false);
  const listed = typeof options !== "function" ? options : open ? options() : [];
  function show(shown: boolean): void {
    setOpen(shown);
    if (!shown) listed[0]?.onPoint?.(false);
  }
  return (
    <Popover
      label={label}
      trigger={children}
      open={open}
      onOpenChange={show}
      className={styles.picker}
    >
      <Options
        options={listed}
        onPick={(id) => {
          show(false);
          onPick(id);
        }}
      />
    </Popover>
  );
}
