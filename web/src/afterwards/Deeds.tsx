import { useTranslation } from "react-i18next";
import Laurels from "~icons/game-icons/laurels-trophy";
import { Portrait, survivorColor, variables } from "../art";
import { useContent } from "../i18n/content";
import type { Deeds as Done, Tally, View } from "../protocol/types";
import { SurvivorName } from "../table/SurvivorName";
import { total } from "../table/words";
import styles from "./Deeds.module.css";
import { luckFigures } from "./Dice";

const COUNTED = ["kills", "wounds", "doors", "searches", "objectives"] as const;

function Record({ deeds }: { deeds: Done }) {
  const { t } = useTranslation("afterwards");
  const counts = { ...deeds, kills: total(deeds.kills) };
  return (
    <>
      {deeds.honour && (
        <p className={styles.honour}>
          <span>
            <Laurels aria-hidden /> {t(`honour.${deeds.honour}.name`)}
          </span>
          <small>{t(`honour.${deeds.honour}.why`)}</small>
        </p>
      )}
      <dl>
        {COUNTED.map((what) => (
          <div key={what} data-none={counts[what] === 0 || undefined}>
            <dt>{t(`deeds.${what}`)}</dt>
            <dd>{counts[what]}</dd>
          </div>
        ))}
      </dl>
      <small className={styles.luck}>
        {deeds.luck.dice > 0 ? t("dice.own", luckFigures(deeds.luck)) : t("dice.none")}
      </small>
    </>
  );
}

/** What became of everyone, and once the tally has come, what each did. */
export function Deeds({ view, tally }: { view: View; tally?: Tally }) {
  const { t } = useTranslation("table");
  const c = useContent();
  const fates = Object.entries<{ status: string; xp?: number }>({
    ...view.survivors,
    ...view.companions,
  });
  return (
    <ul className={styles.deeds}>
      {fates.map(([who, { status, xp }]) => (
        <li key={who} data-status={status} style={variables({ "--tint": survivorColor(who) })}>
          <Portrait who={who} size={42} className={styles.portrait} />
          <p>
            <SurvivorName who={who} />
            <small>
              {status === "dead" || status === "escaped"
                ? t(`team.${status}.${c.survivor(who).gender}`)
                : t("team.alive")}
              {xp !== undefined && ` · ${t("team.xp", { xp })}`}
            </small>
          </p>
          {tally?.survivors[who] && <Record deeds={tally.survivors[who]} />}
        </li>
      ))}
    </ul>
  );
}
