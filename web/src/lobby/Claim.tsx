import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Portrait, variables } from "../art";
import { useContent } from "../i18n/content";
import type { Command, SurvivorId } from "../protocol/types";
import { Offer } from "../seats/Offer";
import { SeatName } from "../seats/SeatName";
import { Button, Popover } from "../ui";
import styles from "./Team.module.css";
import { useLobby } from "./useLobby";

/** Whose a Survivor is, and the ways to change that. */
export function Claim({ who }: { who: SurvivorId }) {
  const { t } = useTranslation("lobby");
  const { lobby, seatOf, isHost, isPlayer, send } = useLobby();
  const { name } = useContent().survivor(who);
  const owner = seatOf(lobby.claims[who]);
  const holder = !owner ? t("team.free") : owner.me ? t("team.yours") : owner.label;

  function main() {
    if (!owner && isPlayer) {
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
    if (!owner?.me && !isHost) {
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

  return (
    <div className={styles.claim} style={variables({ "--seat": owner?.tint })}>
      {main()}
      <Exchange who={who} />
    </div>
  );
}

function Exchange({ who }: { who: SurvivorId }) {
  const { t } = useTranslation("lobby");
  const content = useContent();
  const { lobby, company, seated, isHost, send } = useLobby();
  const [open, setOpen] = useState(false);
  const { claims, team } = lobby;
  const mine = team.filter((other) => claims[other] === company.seat);
  const swappable = mine.includes(who) ? [] : mine;
  const receivers =
    isHost && seated.length > 1 ? seated.filter(({ id }) => id !== claims[who]) : [];
  if (receivers.length === 0 && !(who in claims && swappable.length > 0)) return null;

  const label = t("team.exchange", { name: content.survivor(who).name });
  const choose = (command: Command) => () => {
    setOpen(false);
    send(command);
  };
  const trigger = (
    <button type="button" className={styles.exchange} aria-label={label} title={label}>
      ⇄
    </button>
  );
  return (
    <Popover
      trigger={trigger}
      label={label}
      open={open}
      onOpenChange={setOpen}
      className={styles.exchanges}
    >
      {swappable.length > 0 && (
        <Offer title={t("team.swap")}>
          {swappable.map((own) => (
            <Button key={own} size="small" onClick={choose({ op: "swap", who: own, other: who })}>
              <Portrait who={own} size={22} />
              {content.survivor(own).name}
            </Button>
          ))}
        </Offer>
      )}
      {receivers.length > 0 && (
        <Offer title={t("team.assign")}>
          {receivers.map((seat) => (
            <Button key={seat.id} size="small" onClick={choose({ op: "assign", who, to: seat.id })}>
              <SeatName seat={seat} />
            </Button>
          ))}
        </Offer>
      )}
    </Popover>
  );
}
