import { useTranslation } from "react-i18next";
import Dice from "~icons/game-icons/rolling-dices";
import { useContent } from "../i18n/content";
import type { SurvivorId } from "../protocol/types";
import { Button, Section } from "../ui";
import { SmallTeamWarning } from "./SmallTeamWarning";
import { SurvivorCard, SurvivorCards } from "./SurvivorCard";
import styles from "./Team.module.css";
import { TeamDialog } from "./TeamDialog";
import { useLobby } from "./useLobby";

export function Team() {
  const { t } = useTranslation("lobby");
  const { lobby, box, quest, seat, isHost, send } = useLobby();
  const { team, claims } = lobby;
  const allGo = quest.min_survivors === Object.keys(box.survivors).length;
  const taken = team.filter((who) => who in claims).length;
  return (
    <Section title={t("team.title", { taken, of: team.length })}>
      <SurvivorCards>
        {team.map((who) => (
          <SurvivorCard key={who} who={who} marked={claims[who] === seat}>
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

function Claim({ who }: { who: SurvivorId }) {
  const { t } = useTranslation("lobby");
  const { lobby, seat, isHost, nameOf, send } = useLobby();
  const { name } = useContent().survivor(who);
  const owner = lobby.claims[who];
  if (owner === undefined) {
    return (
      <Button
        tone="gold"
        size="small"
        aria-label={t("team.claimWho", { name })}
        onClick={() => send({ op: "claim", who })}
      >
        {t("team.claim")}
      </Button>
    );
  }
  const holder = owner === seat ? t("team.yours") : nameOf(owner);
  if (owner !== seat && !isHost) {
    return (
      <p className={styles.holder}>
        <bdi>{holder}</bdi>
      </p>
    );
  }
  return (
    <Button
      size="small"
      className={styles.holder}
      aria-label={t("team.release", { name, holder })}
      title={t("team.release", { name, holder })}
      onClick={() => send({ op: "release", who })}
    >
      <bdi>{holder}</bdi>
      <span>×</span>
    </Button>
  );
}
