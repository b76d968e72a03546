import { useState } from "react";
import { useTranslation } from "react-i18next";
import Laurels from "~icons/game-icons/laurels-trophy";
import { Afterwards } from "../afterwards/Afterwards";
import { Icon } from "../art";
import { useCatalog, useIsHost, useRoomActions } from "../connection";
import { GoalList } from "../goals";
import { useWords } from "../i18n";
import { useContent } from "../i18n/content";
import type { ChronicleEntry, Event, Result } from "../protocol/types";
import { RewindButton } from "../seats";
import { Button, Dialog } from "../ui";
import { useTable } from "./context";
import styles from "./Ending.module.css";
import { listed, zoneNumber } from "./words";

const KILLERS = ["fire-burned", "friendly-fire", "zombies-attacked"] as const;

/** Who fell last, where, and to what. */
function LastDeaths({ events }: { events: Event[] }) {
  const { t } = useTranslation("table");
  const c = useContent();
  const { view } = useTable();
  const blow = events.findLastIndex(({ event }) => KILLERS.some((killer) => killer === event));
  const killer = KILLERS.find((tag) => tag === events[blow]?.event);
  const dead = events.slice(blow).filter((event) => event.event === "died");
  if (!killer || dead.length === 0) return null;
  const names = listed(dead.map(({ who }) => c.survivor(who).name));
  return <small>{t(`ending.${killer}`, { names, zone: zoneNumber(view, dead[0]?.zone) })}</small>;
}

/** Takes the hint's place once the game is over, and opens on what won or lost it. */
export function Ending({
  result,
  entries,
}: {
  result: Result;
  entries: readonly ChronicleEntry[];
}) {
  const { t } = useTranslation("table");
  const { t: tell } = useTranslation("chronicle");
  const c = useContent();
  const { view, box } = useTable();
  const host = useIsHost();
  const { backToLobby, tryAgain, nextMission } = useRoomActions();
  const [open, setOpen] = useState(true);
  const goesOn = result === "won" && view.quest.next !== undefined;
  // After any other win, the next quest is chosen in the lobby.
  const finished = result === "won" && !goesOn;
  const { quests } = useCatalog();
  const next = quests.find(({ id }) => goesOn && id === view.quest.next);
  const words = useWords();
  const [leaving, setLeaving] = useState(false);
  const campaigning = Object.values(view.id_cards).some(({ earned }) => earned?.length);
  const events = entries.flatMap((entry) => entry.events);
  const end = events.findLast((event) => event.event === "game-ended");
  return (
    <Dialog
      title={t(`ending.${result}`)}
      wide
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button tone="outline" className={styles.reopen}>
          {t("ending.show")}
        </Button>
      }
    >
      <div className={styles.ending} data-result={result}>
        <div className={styles.verdict}>
          {result === "won" ? (
            <Laurels aria-hidden className={styles.emblem} />
          ) : (
            <Icon name="death" className={styles.emblem} />
          )}
          <p className={styles.cause}>
            {end && tell(`game-ended.${end.cause}`)}
            {(end?.cause === "death" || end?.cause === "all-dead") && (
              <LastDeaths events={events} />
            )}
            <small>{t("ending.rounds", { count: view.round })}</small>
          </p>
          <GoalList view={view} />
        </div>
        <Afterwards view={view} />
        <footer>
          {next && (
            <p className={styles.next}>
              {t("ending.coming", { mission: words(next.name) })}{" "}
              {box.campaign_skill &&
                !campaigning &&
                t("ending.reward", { skill: c.skill(box.campaign_skill).name })}
            </p>
          )}
          {leaving && (
            <p role="alert" className={styles.leaving}>
              {t("ending.ends-campaign")}
            </p>
          )}
          <Button onClick={() => setOpen(false)}>{t("ending.board")}</Button>
          {result === "lost" && <RewindButton />}
          {host ? (
            <>
              <Button
                tone={leaving ? "red" : finished ? "gold" : "quiet"}
                onClick={() =>
                  (goesOn || campaigning) && !leaving ? setLeaving(true) : backToLobby()
                }
              >
                {t(leaving ? "ending.end-campaign" : "ending.lobby")}
              </Button>
              <Button tone={result === "won" ? "quiet" : "gold"} onClick={tryAgain}>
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
