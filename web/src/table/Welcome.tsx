import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { recall, remember } from "../app/storage";
import { Chronicle } from "../chronicle";
import { useRoom } from "../connection";
import { GoalList } from "../goals";
import { useWords } from "../i18n";
import type { ChronicleEntry } from "../protocol/types";
import { Button, Dialog, Section } from "../ui";
import { useTable } from "./context";
import styles from "./QuestDialog.module.css";

/** A reload or a locked phone is no absence. */
const ABSENCE_MS = 30 * 60_000;

interface Watched {
  code: string;
  at: number;
}

function wasAway(code: string): boolean {
  const last = recall("watched") as Watched | null;
  return last?.code !== code || Date.now() - last.at > ABSENCE_MS;
}

/** All from the start of a round on, or all there is if its start is not told. */
function since(entries: readonly ChronicleEntry[], round: number): readonly ChronicleEntry[] {
  const begins = (event: ChronicleEntry["events"][number]) =>
    event.event === "round-began" && event.round === round;
  const start = entries.findLastIndex(({ events }) => events.some(begins));
  const first = entries[start];
  if (!first) return entries;
  const events = first.events.slice(first.events.findLastIndex(begins));
  return [{ ...first, events }, ...entries.slice(start + 1)];
}

/** For whoever comes back, or comes late: the goals, and the last round. */
export function Welcome() {
  const { t } = useTranslation("table");
  const words = useWords();
  const { view } = useTable();
  const { room, chronicle } = useRoom((state) => state);
  const { code } = room;
  const [open, setOpen] = useState(
    () => view.status === "playing" && view.round > 1 && chronicle.length > 1 && wasAway(code),
  );
  useEffect(() => remember("watched", { code, at: Date.now() }), [code, chronicle]);
  if (!open) return null;
  return (
    <Dialog
      open
      onOpenChange={setOpen}
      title={t("welcome.title", { quest: words(view.quest.name), round: view.round })}
    >
      <div className={styles.quest}>
        <Section title={t("quest.goals")}>
          <GoalList view={view} />
        </Section>
        <Section title={t("welcome.lately")} className={styles.lately}>
          <Chronicle entries={since(chronicle, view.round - 1)} onPoint={() => setOpen(false)} />
        </Section>
        <Button tone="gold" onClick={() => setOpen(false)}>
          {t("welcome.go-on")}
        </Button>
      </div>
    </Dialog>
  );
}
