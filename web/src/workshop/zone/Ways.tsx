import { useTranslation } from "react-i18next";
import BrickWall from "~icons/game-icons/brick-wall";
import Doorway from "~icons/game-icons/doorway";
import { own } from "../../app/own";
import { Icon } from "../../art";
import { edit, useDraft } from "../draft";
import { Faults, layout, Picker, useFaults, zoneOption } from "../forms/fields";
import { changeMap, useSketch } from "../map/editing";
import { frontiers } from "../map/model/plan";
import { doorName } from "../map/model/references";
import {
  DOORS,
  hatchOf,
  setHatch,
  setWayBetween,
  toggleHatch,
  VAULT_COLORS,
  vaultOf,
  type Way,
  wayAcross,
} from "../map/model/ways";
import { type DraftZone, type ZoneId, zonesOf } from "../spotlight";
import { useVocabulary } from "../vocabulary";
import { ZoneLink } from "./ZoneLink";
import styles from "./zone.module.css";

const PICTURES = {
  wall: <BrickWall aria-hidden />,
  open: <Icon name="move" />,
  "closed-door": <Icon name="door" />,
  "open-door": <Doorway aria-hidden />,
  blue: <Icon name="lock" className={styles.blue} />,
  green: <Icon name="lock" className={styles.green} />,
  all: <Icon name="lock" />,
};

interface RowProps {
  from: ZoneId;
  to: ZoneId;
  way: Way;
  /** Between a vault and a Zone there is a door, or nothing. */
  hatch?: boolean;
}

function Row({ from, to, way, hatch }: RowProps) {
  const { t } = useTranslation("workshop-zone");
  const draft = useDraft();
  const { name } = zoneOption(zonesOf(draft))(to);
  const lock = draft.locks?.findIndex(({ between }) => doorName(between) === doorName([from, to]));
  const faults = useFaults(["locks", lock ?? -1]);
  const optionOf = (id: Way) => ({
    id,
    picture: PICTURES[id],
    ...t(`way.${hatch && id === "wall" ? "none" : id}`, { returnObjects: true }),
  });

  function change(next: Way): void {
    const [vault, zone] = own(draft.vaults, from) ? [from, to] : [to, from];
    if (hatch) edit((old) => setHatch(old, vault, zone, next));
    else changeMap((sketch) => setWayBetween(sketch, from, to, next));
  }

  return (
    <li>
      <ZoneLink zone={to} />
      <Picker
        label={t("wayTo", { name })}
        options={(hatch ? [...DOORS, "wall" as const] : (["wall", "open", ...DOORS] as const)).map(
          optionOf,
        )}
        onPick={change}
      >
        <button
          type="button"
          className={layout.chip}
          data-opens
          data-path={`locks.${lock}`}
          aria-label={`${t("wayTo", { name })}: ${optionOf(way).name}`}
        >
          {PICTURES[way]} {optionOf(way).name}
        </button>
      </Picker>
      <Faults faults={faults} />
    </li>
  );
}

/** What lies between a Zone and each of its neighbours, vaults included. */
export function Ways({ zone: { id, kind } }: { zone: DraftZone }) {
  const { t } = useTranslation("workshop-zone");
  const { keys } = useVocabulary();
  const { plan, draft } = useSketch();
  const zones = zonesOf(draft);
  const inVault = kind === "vault";
  const beyond = zones.filter((other) => (other.kind === "vault") !== inVault).map(({ id }) => id);
  const hatchTo = (to: ZoneId) => (inVault ? hatchOf(draft, id, to) : hatchOf(draft, to, id));
  const hatches = beyond.filter((to) => hatchTo(to) !== "wall");
  const undug = VAULT_COLORS.filter((color) => !hatches.includes(vaultOf(draft, color) ?? ""));
  return (
    <section className={layout.field} aria-label={t("ways")}>
      <p className={layout.label}>{t("ways")}</p>
      <ul className={styles.rows}>
        {[...frontiers(plan, id)].map(([to, edges]) => (
          <Row key={to} from={id} to={to} way={wayAcross({ plan, draft }, edges)} />
        ))}
        {hatches.map((to) => (
          <Row key={to} from={id} to={to} way={hatchTo(to)} hatch />
        ))}
      </ul>
      <div className={layout.chips}>
        {inVault ? (
          <Picker
            label={t("addDoor")}
            options={() => beyond.filter((to) => !hatches.includes(to)).map(zoneOption(zones))}
            onPick={(to) => edit((old) => setHatch(old, id, to, "closed-door"))}
          >
            <button type="button" className={layout.add} data-adds>
              {t("addDoor")}
            </button>
          </Picker>
        ) : (
          keys.includes("vaults") &&
          undug.map((color) => (
            <button
              key={color}
              type="button"
              className={layout.add}
              data-adds
              onClick={() => changeMap((sketch) => toggleHatch(sketch, id, color))}
            >
              {t(`addHatch.${color}`)}
            </button>
          ))
        )}
      </div>
    </section>
  );
}
