import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { watch } from "../app/storage";
import { forgetQuest, questEntry, rememberedQuests } from "../connection/quests";
import { AllQuests, QuestGroup } from "../front/AllQuests";
import type { QuestEntry } from "../protocol/types";
import { Button, Dialog } from "../ui";
import styles from "./ChangeQuest.module.css";
import { LinkedQuest } from "./LinkedQuest";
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
  const { t: own } = useTranslation("quests");
  const remembered = useRemembered(chosen.id);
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
        <LinkedQuest onPick={pick} />
      </div>
      <QuestGroup title={own("yours")} quests={remembered} chosen={chosen.id} onPick={pick} />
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

/** Fetched before the dialog opens, so that nothing in it moves from under the pointer. */
function useRemembered(chosen: string): QuestEntry[] {
  const [quests, setQuests] = useState<QuestEntry[]>([]);
  useEffect(() => {
    const find = () => void findRemembered().then(setQuests);
    find();
    // The workshop may be sharing one in another tab.
    return watch("quests", find);
  }, [chosen]);
  return quests;
}
