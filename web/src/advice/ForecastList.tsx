import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Icon, ZombieToken } from "../art";
import type { Preview } from "../controls/preview";
import { useSpotlight } from "../controls/selection";
import type { Forecast, Horde } from "../protocol/types";
import { useTable } from "../table/context";
import { hordeWords, zoneNumber } from "../table/words";
import styles from "./Forecast.module.css";
import { groupsOf, tollsOf } from "./groups";
import { flightWords, motiveWords, tollWords, wayWords } from "./words";

function Row({ zone, zombies, children }: { zone: string; zombies: Horde; children: ReactNode }) {
  const { t } = useTranslation("advice");
  const { view, box } = useTable();
  const threat = (kind: string) => box.zombies[kind]?.threat ?? 0;
  const [worst = ""] = Object.keys(zombies).sort((one, other) => threat(other) - threat(one));
  return (
    <li>
      <button type="button" className={styles.row} onClick={() => useSpotlight.setState({ zone })}>
        <ZombieToken kind={worst} size={28} />
        <span>
          <b>{t("group", { zombies: hordeWords(zombies), zone: zoneNumber(view, zone) })}</b>
          {children}
        </span>
      </button>
    </li>
  );
}

/** Each group, where it will go, and why. A tap lights up its Zone. */
export function Groups({ forecast }: { forecast: Forecast }) {
  const { t } = useTranslation("advice");
  const { view } = useTable();
  const { flights = [] } = forecast;
  const biting = forecast.assaults.filter(({ onward }) => !onward);
  const groups = groupsOf(forecast, view).filter(({ motive }) => motive.cause !== "exit");
  if (biting.length + flights.length + groups.length === 0) {
    return <p className={styles.note}>{t("empty")}</p>;
  }
  return (
    <ul className={styles.groups}>
      {biting.map(({ zone, zombies }) => (
        <Row key={zone} zone={zone} zombies={zombies}>
          {t("way.bites")}
        </Row>
      ))}
      {flights.map((flight) => (
        <Row key={flight.kind} zone={flight.zone} zombies={{ [flight.kind]: 1 }}>
          {flightWords(flight, view)}
        </Row>
      ))}
      {groups.map((group) => (
        <Row key={group.key} zone={group.motive.origin} zombies={group.zombies}>
          <span className={styles.way}>{wayWords(group, view)}.</span>{" "}
          {motiveWords({ ...group.motive, split: false }, view)}
          {group.open && <em> {t(`open.${group.open}`)}</em>}
        </Row>
      ))}
    </ul>
  );
}

/** What it all comes to: the Wounds in each Zone, or none. */
export function Verdict({ forecast }: { forecast: Forecast }) {
  const { t } = useTranslation("advice");
  const { view } = useTable();
  const tolls = tollsOf(forecast);
  const safe = tolls.length === 0 && !forecast.loses;
  const unsure = forecast.legs.some(({ open }) => open === "choice");
  return (
    <span className={styles.verdict} data-verdict={safe ? "safe" : "wounds"}>
      <Icon name={safe ? "armor" : "wound"} />
      <span>
        {safe && t(unsure ? "toll.none-as-suggested" : "toll.none")}
        {forecast.loses && (
          <b>{t(tolls.some((toll) => toll.unsure) ? "toll.may-lose" : "toll.loses")} </b>
        )}
        {tolls.map((toll) => (
          <span key={toll.zone} className={styles.toll}>
            {tollWords(toll, view)}{" "}
          </span>
        ))}
      </span>
    </span>
  );
}

/** What the forecast takes for granted. */
export function Premise({ preview }: { preview?: Preview }) {
  const { t } = useTranslation("advice");
  const { view } = useTable();
  return (
    <span className={styles.premise} data-previewing={preview && ""}>
      {preview
        ? t(preview.attack ? "premise.attack" : "premise.move", {
            zone: zoneNumber(view, preview.path.at(-1)),
          })
        : t("premise.now")}
    </span>
  );
}
