import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import Handshake from "~icons/game-icons/shaking-hands";
import Sparkles from "~icons/game-icons/sparkles";
import { Hearts, Icon, Portrait, survivorColor, variables } from "../art";
import { holdCompanion, select } from "../controls/selection";
import { useControls } from "../controls/useControls";
import { usePoint } from "../controls/useMarks";
import { useShownSurvivor } from "../dashboard";
import { levelColor } from "../dashboard/levels";
import { useContent } from "../i18n/content";
import type { CompanionView, SurvivorView } from "../protocol/types";
import { useSeats } from "../seats";
import { nextUp } from "../seats/roster";
import { useTable } from "./context";
import { GearGlance } from "./GearGlance";
import styles from "./TeamMember.module.css";
import { listed } from "./words";

export function Member({ who, survivor }: { who: string; survivor: SurvivorView }) {
  const { t } = useTranslation("table");
  const c = useContent();
  const { name, gender } = c.survivor(who);
  const { view, box } = useTable();
  const step = useControls().steps.find(
    ({ target }) => target.kind === "survivor" && target.id === who,
  );
  const point = usePoint();
  const shown = useShownSurvivor() === who;
  const { t: seats } = useTranslation("seats");
  const { room, seatOf } = useSeats();
  const lender = who in room.loans && seatOf(room.lobby.claims[who]);
  const loan = lender && seats("onLoan", { name: lender.label });
  const leaders = view.players[view.first_player] ?? [];
  const first = (leaders.find((other) => view.survivors[other]?.zone) ?? leaders[0]) === who;
  const { status } = survivor;
  const badge = step ? (step.offer.answer.do === "activate" ? "ready" : "target") : status;
  const conditions = listed(survivor.conditions.map((id) => c.condition(id).name));
  const tile = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (status === "acting") tile.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [status]);
  return (
    <button
      ref={tile}
      type="button"
      className={styles.member}
      style={variables({ "--tint": survivorColor(who), "--level": levelColor(survivor.level) })}
      data-member={who}
      data-status={badge}
      aria-current={shown}
      onClick={() => (step ? point(step) : select({ inspected: who }))}
    >
      <Portrait who={who} size="var(--portrait)" className={styles.portrait} />
      <b className={styles.name}>{name}</b>
      <span className={styles.signs}>
        {first && (
          <span
            role="img"
            aria-label={t("team.first")}
            title={t("team.first")}
            className={styles.first}
          >
            <Icon name="first-player" />
          </span>
        )}
        {status === "escaped" && (
          <span className={styles.escaped}>
            <Icon name="exit" />
          </span>
        )}
        {survivor.conditions.length > 0 && (
          <span role="img" aria-label={conditions} title={conditions} className={styles.condition}>
            <Sparkles aria-hidden />
          </span>
        )}
        {loan && (
          <span role="img" aria-label={loan} title={loan} className={styles.loan}>
            <Handshake aria-hidden />
          </span>
        )}
      </span>
      {badge !== "waiting" && view.phase !== "keep" && (
        <span className={styles.badge}>
          {t(badge === "dead" || badge === "escaped" ? `team.${badge}.${gender}` : `team.${badge}`)}
        </span>
      )}
      {badge === "waiting" && nextUp({ room, view }) === who && (
        <span className={styles.badge}>{seats("mark.next")}</span>
      )}
      <GearGlance survivor={survivor} className={styles.gear} />
      <Hearts wounds={survivor.wounds} health={box.health} className={styles.hearts} />
      <span role="img" className={styles.xp} aria-label={t("team.xp", { xp: survivor.xp })}>
        {survivor.xp}
      </span>
    </button>
  );
}

export function Companion({
  who,
  companion: { status, escort },
}: {
  who: string;
  companion: CompanionView;
}) {
  const { t } = useTranslation("table");
  const c = useContent();
  const { actor } = useControls();
  const { name, gender } = c.survivor(who);
  const here = escort ? t("team.escort", { who: c.survivor(escort).name }) : t("team.alone");
  return (
    <button
      type="button"
      className={styles.member}
      style={variables({ "--tint": survivorColor(who) })}
      data-member={who}
      data-status={status}
      onClick={() => holdCompanion(who, actor)}
    >
      <Portrait who={who} size="var(--portrait)" className={styles.portrait} />
      <b className={styles.name}>{name}</b>
      <span className={styles.escort}>
        {status === "here" ? here : t(`team.${status}.${gender}`)}
      </span>
      <Hearts wounds={status === "dead" ? 1 : 0} health={1} className={styles.hearts} />
    </button>
  );
}
