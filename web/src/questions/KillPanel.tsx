import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ZombieToken } from "../art";
import { hitOrder } from "../controls/attacks";
import { nudged } from "../controls/kills";
import { offersOf } from "../controls/offers";
import { useContent } from "../i18n/content";
import type { AskKill, Horde } from "../protocol/types";
import { useTable } from "../table/context";
import { Button } from "../ui";
import styles from "./panels.module.css";
import { Sheet } from "./Sheet";
import { Stepper } from "./Stepper";

export function KillPanel({ ask: { who, zone, hits } }: { ask: AskKill }) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { view, box, prompt, play } = useTable();
  const legal = offersOf(prompt, "kill").map(({ answer }) => answer.zombies);
  const [changed, setChanged] = useState<{ kills: Horde; settled: string[] }>();
  const { kills, settled } = changed ?? { kills: legal[0] ?? {}, settled: [] };
  const horde = view.zombies[zone] ?? {};

  function nudge(kind: string, direction: 1 | -1) {
    const next = nudged(legal, kills, kind, direction, settled);
    return next && (() => setChanged({ kills: next, settled: [kind, ...settled] }));
  }

  return (
    <Sheet
      who={who}
      title={t("kill.title", { who: c.survivor(who).name, count: hits })}
      lead={t("kill.lead")}
      buttons={
        <Button tone="gold" data-do="kill" onClick={() => play({ do: "kill", zombies: kills })}>
          {t("accept")}
        </Button>
      }
    >
      <ul className={styles.rows}>
        {hitOrder(horde, box).map((kind) => (
          <li key={kind}>
            <ZombieToken kind={kind} count={horde[kind]} size={36} />
            <p className={styles.subject}>
              <b>{c.zombies(kind, horde[kind] ?? 0)}</b>
              <small>{t("kill.survive", { left: (horde[kind] ?? 0) - (kills[kind] ?? 0) })}</small>
            </p>
            <Stepper
              id={kind}
              label={t("kill.counter", { zombies: c.zombie(kind).plural })}
              value={kills[kind] ?? 0}
              less={nudge(kind, -1)}
              more={nudge(kind, 1)}
            />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
