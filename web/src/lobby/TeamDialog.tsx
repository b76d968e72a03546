import { useState } from "react";
import { useTranslation } from "react-i18next";
import Friends from "~icons/game-icons/three-friends";
import { useContent } from "../i18n/content";
import type { SurvivorId } from "../protocol/types";
import { Button, Dialog } from "../ui";
import styles from "./draft.module.css";
import { SmallTeamWarning } from "./SmallTeamWarning";
import { SurvivorCard, SurvivorCards } from "./SurvivorCard";
import { useLobby } from "./useLobby";

export function TeamDialog() {
  const { t } = useTranslation("lobby");
  const [open, setOpen] = useState(false);
  const trigger = (
    <Button size="small">
      <Friends aria-hidden />
      {t("roster.open")}
    </Button>
  );
  return (
    <Dialog wide title={t("roster.title")} trigger={trigger} open={open} onOpenChange={setOpen}>
      <Roster onDone={() => setOpen(false)} />
    </Dialog>
  );
}

/** The team is drafted here and sent whole, since a swap may pass through a size that is barred. */
function Roster({ onDone }: { onDone: () => void }) {
  const { t } = useTranslation("lobby");
  const content = useContent();
  const { lobby, roster, quest, send } = useLobby();
  const [team, setTeam] = useState(lobby.team);
  const { min_survivors: min, max_survivors: max } = quest;

  function toggle(who: SurvivorId) {
    setTeam(team.includes(who) ? team.filter((other) => other !== who) : [...team, who]);
  }

  async function confirm() {
    if (team === lobby.team || (await send({ op: "choose-team", team }))) onDone();
  }

  return (
    <div className={styles.draft}>
      <p className={styles.lead}>
        {min === max ? t("roster.exactly", { count: max }) : t("roster.between", { min, max })}
      </p>
      <SurvivorCards>
        {roster.map((who) => (
          <SurvivorCard key={who} who={who} quest={quest} marked={team.includes(who)}>
            <Button
              size="small"
              tone={team.includes(who) ? "mint" : "quiet"}
              aria-label={t("roster.member", { name: content.survivor(who).name })}
              aria-pressed={team.includes(who)}
              onClick={() => toggle(who)}
            >
              <span aria-hidden>{team.includes(who) ? "☑" : "☐"}</span>
              {t("roster.going")}
            </Button>
          </SurvivorCard>
        ))}
      </SurvivorCards>
      <SmallTeamWarning size={team.length} />
      <div className={styles.footer}>
        <p aria-live="polite">{t("roster.size", { count: team.length })}</p>
        <Button onClick={() => setTeam(quest.team)}>{t("roster.usual")}</Button>
        <Button tone="gold" disabled={team.length < min || team.length > max} onClick={confirm}>
          {t("done")}
        </Button>
      </div>
    </div>
  );
}
