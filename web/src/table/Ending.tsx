import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Icon, Portrait } from "../art";
import { useIsHost, useRoomActions } from "../connection";
import { GoalList } from "../goals";
import { useContent } from "../i18n/content";
import type { Entry, Result } from "../protocol/types";
import { Button, Dialog } from "../ui";
import { useTable } from "./context";
import styles from "./Ending.module.css";
import { SurvivorName } from "./SurvivorName";

/** Takes the hint's place once the game is over, and opens on what won or lost it. */
export function Ending({ result, entries }: { result: Result; entries: readonly Entry[] }) {
  const { t } = useTranslation("table");
  const { t: tell } = useTranslation("chronicle");
  const c = useContent();
  const { view } = useTable();
  const host = useIsHost();
  const { backToLobby, tryAgain, nextMission } = useRoomActions();
  const [open, setOpen] = useState(true);
  const goesOn = result === "won" && view.quest.next !== undefined;
  const end = entries
    .flatMap(({ events }) => events)
    .findLast((event) => event.event === "game-ended");
  return (
    <Dialog
      title={t(`ending.${result}`)}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button tone="outline" className={styles.reopen}>
          {t("ending.show")}
        </Button>
      }
    >
      <div className={styles.ending} data-result={result}>
        <Icon name={result === "won" ? "first-player" : "death"} className={styles.emblem} />
        <p className={styles.cause}>
          {end && tell(`game-ended.${end.cause}`)}
          <small>{t("ending.rounds", { count: view.round })}</small>
        </p>
        <GoalList view={view} />
        <ul className={styles.fates}>
          {Object.entries(view.survivors).map(([who, { status, xp }]) => (
            <li key={who} data-status={status}>
              <Portrait who={who} size={36} />
              <p>
                <SurvivorName who={who} />
                <small>
                  {status === "dead" || status === "escaped"
                    ? t(`team.${status}.${c.survivor(who).gender}`)
                    : t("team.alive")}
                  {" · "}
                  {t("team.xp", { xp })}
                </small>
              </p>
            </li>
          ))}
        </ul>
        <footer>
          <Button onClick={() => setOpen(false)}>{t("ending.board")}</Button>
          {host ? (
            <>
              <Button onClick={backToLobby}>{t("ending.lobby")}</Button>
              <Button tone={goesOn ? "quiet" : "gold"} onClick={tryAgain}>
                {t("ending.again")}
              </Button>
              {goesOn && (
                <Button tone="gold" onClick={nextMission}>
                  {t("ending.next")}
                </Button>
              )}
            </>
          ) : (
            <small>{t("ending.host")}</small>
          )}
        </footer>
      </div>
    </Dialog>
  );
}
