import { useState } from "react";
import { useTranslation } from "react-i18next";
import { recall, remember } from "../app/storage";
import { useRoom, useRoomActions } from "../connection";
import { useContent } from "../i18n/content";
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
  const { backToLobby } = useRoomActions();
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
      {id === "won" && (
        <Button tone="gold" size="small" className={styles.onward} onClick={backToLobby}>
          {t("onward")}
        </Button>
      )}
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
