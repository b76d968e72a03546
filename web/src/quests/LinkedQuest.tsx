import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Trouble } from "../connection";
import { questAt, questEntry, rememberQuest } from "../connection/quests";
import { Button, Section, TextField } from "../ui";
import styles from "./ChangeQuest.module.css";
import { Refusal } from "./Refusal";

export function LinkedQuest({ onPick }: { onPick: (quest: string) => Promise<void> }) {
  const { t } = useTranslation("quests");
  const { t: refusal } = useTranslation("refusals");
  const [typed, setTyped] = useState("");
  const [trouble, setTrouble] = useState<Trouble | "no-link">();
  const troubleId = useId();

  async function follow() {
    const id = questAt(typed);
    if (!id) return setTrouble("no-link");
    const found = await questEntry(id);
    if (!found.ok) return setTrouble(found.reason);
    rememberQuest(found.value);
    await onPick(id);
  }

  return (
    <>
      <Section title={t("link.title")} className={styles.way}>
        <form action={follow}>
          <TextField
            aria-label={t("link.field")}
            aria-invalid={trouble !== undefined}
            aria-describedby={trouble && troubleId}
            placeholder={t("link.field")}
            inputMode="url"
            autoComplete="off"
            enterKeyHint="go"
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setTrouble(undefined);
            }}
          />
          <Button type="submit">{t("link.pick")}</Button>
        </form>
      </Section>
      {trouble && (
        <Refusal id={troubleId}>
          <p>
            {trouble === "no-link" || trouble === "no-quest"
              ? t(`link.${trouble}`)
              : refusal(trouble)}
          </p>
        </Refusal>
      )}
    </>
  );
}
