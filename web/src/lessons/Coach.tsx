import { useState } from "react";
import { useTranslation } from "react-i18next";
import { recall, remember } from "../app/storage";
import { useCatalog, useRoom } from "../connection";
import { useCreateRoom } from "../front/useCreateRoom";
import { useWords } from "../i18n";
import { useContent } from "../i18n/content";
import type { View } from "../protocol/types";
import { RuleLink } from "../reference";
import { Button } from "../ui";
import styles from "./Coach.module.css";
import { Pointer } from "./Pointer";
import { milestones, type TipId, TOPICS, tipFor } from "./tips";

interface Progress {
  code: string;
  read: TipId[];
  dismissed: boolean;
}

/** Kept for the latest lesson only. */
function useProgress(code: string) {
  const [progress, setProgress] = useState((): Progress => {
    const kept = recall("lesson") as Progress | null;
    return kept?.code === code ? kept : { code, read: [], dismissed: false };
  });
  function change(changes: Partial<Progress>) {
    remember("lesson", { ...progress, ...changes });
    setProgress({ ...progress, ...changes });
  }
  return [progress, change] as const;
}

/** A strip above the table. It takes room of its own, so that it covers nothing. */
export function Coach() {
  const { t } = useTranslation("lessons");
  const words = useContent();
  const { view, prompt, chronicle, room } = useRoom((state) => state);
  const [{ read, dismissed }, change] = useProgress(room.code);
  if (!view) return null;
  if (dismissed) {
    return (
      <aside aria-label={t("title")} className={styles.away}>
        <button type="button" onClick={() => change({ dismissed: false })}>
          {t("recall")}
        </button>
      </aside>
    );
  }

  const lesson = { view, prompt, chronicle };
  const { id, points, zone, note, who = view.turn?.who } = tipFor(lesson, read);
  const passed = milestones(lesson);
  const values = {
    who: who && words.survivor(who).name,
    zone: zone && view.board.zones[zone]?.number,
    press: t(matchMedia("(pointer: coarse)").matches ? "tapTwice" : "click"),
  };
  return (
    <aside aria-label={t("title")} className={styles.coach} data-tip={id}>
      <progress
        aria-label={t("progress")}
        max={passed.length}
        value={passed.filter(Boolean).length}
      />
      <p role="status">
        <b>{t(`tip.${id}.title`, values)}</b> {t(`tip.${id}.text`, values)}
      </p>
      <RuleLink topic={TOPICS[id]} className={styles.rule} />
      {note && (
        <Button
          tone="gold"
          size="small"
          className={styles.onward}
          data-do="read"
          onClick={() => change({ read: [...read, id] })}
        >
          {t("read")}
        </Button>
      )}
      {id === "won" && <FirstQuest view={view} />}
      <button
        type="button"
        className={styles.dismiss}
        aria-label={t("dismiss")}
        title={t("dismiss")}
        onClick={() => change({ dismissed: true })}
      >
        ×
      </button>
      <Pointer at={points} />
    </aside>
  );
}

function FirstQuest({ view }: { view: View }) {
  const { t } = useTranslation("lessons");
  const words = useWords();
  const create = useCreateRoom();
  const quest = useCatalog().quests.find(({ rules }) => rules === view.rules);
  if (!quest) return null;
  return (
    <Button
      tone="gold"
      size="small"
      className={styles.onward}
      title={words(quest.name)}
      onClick={() => create(quest.id)}
    >
      {t("onward")}
    </Button>
  );
}
