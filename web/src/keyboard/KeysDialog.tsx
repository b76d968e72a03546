import { useTranslation } from "react-i18next";
import { useDialog } from "../table/dialogs";
import { Dialog, Section, Setting, Switch } from "../ui";
import styles from "./KeysDialog.module.css";
import { SHORTCUTS, type Shortcut } from "./shortcuts";
import { useLetters } from "./useShortcuts";

type Group = keyof typeof SHORTCUTS;
type Name = { [Each in Group]: keyof (typeof SHORTCUTS)[Each] }[Group];

export function KeysDialog() {
  const { t } = useTranslation("keys");
  const { on } = useLetters();
  const groups = Object.entries(SHORTCUTS) as [Group, Partial<Record<Name, Shortcut>>][];
  return (
    <Dialog wide title={t("title")} className={styles.dialog} {...useDialog("keys")}>
      <p className={styles.lead}>{t("lead")}</p>
      <div className={styles.groups}>
        {groups.map(([group, shortcuts]) => (
          <Section key={group} title={t(`group.${group}`)}>
            <dl>
              {Object.entries(shortcuts).map(([name, { keys }]) => (
                <div key={name}>
                  <dt>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{t(`does.${name as Name}`)}</dd>
                </div>
              ))}
            </dl>
          </Section>
        ))}
      </div>
      <Setting label={t("letters")}>
        <Switch on={on} onChange={(on) => useLetters.setState({ on })} aria-label={t("letters")} />
      </Setting>
    </Dialog>
  );
}
