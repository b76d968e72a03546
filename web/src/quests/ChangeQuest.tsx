import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { forgetQuest, questEntry, rememberedQuests } from "../connection/quests";
import { AllQuests, QuestGroup } from "../front/AllQuests";
import type { QuestEntry } from "../protocol/types";
import { Button, Dialog } from "../ui";
import styles from "./ChangeQuest.module.css";
import { RandomQuest, useRecipe } from "./RandomQuest";
import { UploadQuest } from "./UploadQuest";

interface Props {
  chosen: QuestEntry;
  /** Tells whether the room took it. */
  onChoose: (quest: string) => Promise<boolean>;
}

/** Every way to another quest that needs no leaving the room. */
export function ChangeQuest({ chosen, onChoose }: Props) {
  const { t } = useTranslation("lobby");
  const [open, setOpen] = useState(false);
  const recipe = useRecipe(chosen.rules);

  async function pick(quest: string) {
    if (await onChoose(quest)) setOpen(false);
  }

  return (
    <Dialog
      wide
      title={t("quest.pick")}
      trigger={<Button size="small">{t("quest.change")}</Button>}
      open={open}
      onOpenChange={setOpen}
    >
      <div className={styles.ways}>
        <RandomQuest {...recipe} onPick={pick} />
        <UploadQuest onPick={pick} />
      </div>
      <Remembered chosen={chosen.id} onPick={pick} />
      <AllQuests chosen={chosen.id} onPick={pick} />
    </Dialog>
  );
}

async function findRemembered(): Promise<QuestEntry[]> {
  const asked = rememberedQuests().map(async (id) => {
    const outcome = await questEntry(id);
    if (outcome.ok) return [outcome.value];
    if (outcome.reason === "no-quest") forgetQuest(id);
    return [];
  });
  return (await Promise.all(asked)).flat();
}

function Remembered(props: { chosen: string; onPick: (quest: string) => void }) {
  const { t } = useTranslation("quests");
  const [quests, setQuests] = useState<QuestEntry[]>([]);
  useEffect(() => void findRemembered().then(setQuests), []);
  return <QuestGroup title={t("yours")} quests={quests} {...props} />;
}
