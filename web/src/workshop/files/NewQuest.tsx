import { useState } from "react";
import { useTranslation } from "react-i18next";
import Quill from "~icons/game-icons/quill-ink";
import { useCatalog } from "../../connection";
import { AllQuests } from "../../front/AllQuests";
import { byRuleSet } from "../../front/ruleSets";
import { Button, Dialog, Section } from "../../ui";
import { blankDraft } from "../draft";
import { BarButton } from "./BarButton";
import { openDraft, openQuest } from "./beginnings";
import { begin } from "./drawer";
import { EarlierDrafts } from "./EarlierDrafts";
import styles from "./Files.module.css";

export function NewQuest() {
  const { t } = useTranslation("workshop-files");
  const { t: front } = useTranslation("front");
  const [open, setOpen] = useState(false);
  const ruleSets = byRuleSet(useCatalog().quests);
  return (
    <Dialog
      wide
      title={t("new.title")}
      open={open}
      onOpenChange={setOpen}
      trigger={<BarButton icon={Quill} label={t("new.button")} worded />}
    >
      <div className={styles.stack}>
        <p className={styles.hint}>{t("new.safe")}</p>
        <Section title={t("new.blank")}>
          <div className={styles.blanks}>
            {ruleSets.map(({ rules }) => (
              <Button
                key={rules}
                onClick={() => {
                  begin(blankDraft(rules));
                  setOpen(false);
                }}
              >
                <Quill aria-hidden />
                {front(`rules.${rules}.short`)}
              </Button>
            ))}
          </div>
        </Section>
        <EarlierDrafts
          onPick={(draft) => {
            openDraft(draft);
            setOpen(false);
          }}
        />
        <Section title={t("new.builtIn")}>
          <AllQuests onPick={(id) => openQuest(id).then(() => setOpen(false))} />
        </Section>
      </div>
    </Dialog>
  );
}
