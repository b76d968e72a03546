import { useTranslation } from "react-i18next";
import Dice from "~icons/game-icons/rolling-dices";
import { Button, Section } from "../ui";
import { Claim } from "./Claim";
import { SmallTeamWarning } from "./SmallTeamWarning";
import { SurvivorCard, SurvivorCards } from "./SurvivorCard";
import styles from "./Team.module.css";
import { TeamDialog } from "./TeamDialog";
import { useLobby } from "./useLobby";

export function Team() {
  const { t } = useTranslation("lobby");
  const { lobby, roster, quest, company, isHost, send } = useLobby();
  const { team, claims } = lobby;
  const allGo = quest.min_survivors === roster.length;
  const taken = team.filter((who) => who in claims).length;
  return (
    <Section title={t("team.title", { taken, of: team.length })}>
      <SurvivorCards>
        {team.map((who) => (
          <SurvivorCard key={who} who={who} quest={quest} marked={claims[who] === company.seat}>
            <Claim who={who} />
          </SurvivorCard>
        ))}
      </SurvivorCards>
      <SmallTeamWarning size={team.length} />
      <div className={styles.under}>
        <p>{t("team.hint")}</p>
        {isHost && !allGo && <TeamDialog />}
        {isHost && (
          <Button size="small" onClick={() => send({ op: "deal" })}>
            <Dice aria-hidden />
            {t("team.deal")}
          </Button>
        )}
      </div>
    </Section>
  );
}
