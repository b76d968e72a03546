import { useId } from "react";
import { useTranslation } from "react-i18next";
import { ColorSign, Icon, KEY_COLORS, variables } from "../../art";
import type { Spawn } from "../../protocol/types";
import { edit, useDraft } from "../draft";
import { Faults, layout, RemoveButton, useFaults } from "../forms/fields";
import { addSpawn, reorderSpawn, setSpawn, spawnOf } from "../map/model/contents";
import type { ZoneId } from "../spotlight";
import { useVocabulary } from "../vocabulary";
import { ZoneLink } from "./ZoneLink";
import styles from "./zone.module.css";

const COLORS = ["red", "blue", "green"] as const;

interface TokenProps {
  spawn: Spawn;
  place: number;
}

function Token({ spawn: { color = "red" }, place }: TokenProps) {
  return (
    <b className={styles.token} style={variables({ "--tint": KEY_COLORS[color] })}>
      <Icon name="spawn" /> {place + 1}
    </b>
  );
}

function TokenFields({ spawn, place }: TokenProps) {
  const { t } = useTranslation("workshop-zone");
  const group = useId();
  const faults = useFaults(["spawns", place]);
  const { at, color = "red", penned = false } = spawn;
  const change = (next?: Spawn) => edit((draft) => setSpawn(draft, place, next));
  const name = t("spawn.token", { number: place + 1 });
  return (
    <fieldset
      className={styles.spawn}
      aria-label={name}
      data-path={`spawns.${place}`}
      data-faulty={faults.length > 0 || undefined}
    >
      <Token spawn={spawn} place={place} />
      <div className={layout.segments}>
        {COLORS.map((id) => (
          <label key={id}>
            <input
              type="radio"
              name={group}
              checked={id === color}
              onChange={() => change(spawnOf(at, id, penned))}
            />
            <span style={{ color: KEY_COLORS[id] }}>
              <ColorSign color={id} />
            </span>
            {t(`spawn.${id}`)}
          </label>
        ))}
      </div>
      <RemoveButton name={name} onRemove={change} />
      {color !== "red" && <small>{t(`spawn.sleeps.${color}`)}</small>}
      <label className={styles.penned}>
        <input
          type="checkbox"
          checked={penned}
          onChange={() => change(spawnOf(at, color, !penned))}
        />
        {t("spawn.penned")}
      </label>
      <Faults faults={faults} />
    </fieldset>
  );
}

export function SpawnsHere({ zone }: { zone: ZoneId }) {
  const { t } = useTranslation("workshop-zone");
  const id = useId();
  const spawns = useDraft((draft) => draft.spawns) ?? [];
  const { limits } = useVocabulary();
  return (
    <section className={styles.spawns} aria-labelledby={id}>
      <p id={id} className={layout.label}>
        {t("spawn.here")}
      </p>
      <button
        type="button"
        className={layout.add}
        data-adds
        disabled={spawns.length >= limits.spawns}
        onClick={() => edit((draft) => addSpawn(draft, spawnOf(zone)))}
      >
        {t("spawn.add")}
      </button>
      {spawns.map(
        (spawn, place) => spawn.at === zone && <TokenFields key={place} {...{ spawn, place }} />,
      )}
    </section>
  );
}

export function SpawningOrder() {
  const { t } = useTranslation("workshop-zone");
  const faults = useFaults(["spawns"]);
  const spawns = useDraft((draft) => draft.spawns) ?? [];
  return (
    <div className={layout.field} data-path="spawns">
      <p className={layout.label}>
        {t("spawn.order")} {spawns.length === 0 && <small>{t("spawn.none")}</small>}
      </p>
      <ol className={styles.rows}>
        {spawns.map((spawn, place) => (
          <li key={place}>
            <ZoneLink zone={spawn.at} picture={<Token spawn={spawn} place={place} />} />
            {place > 0 && (
              <button
                type="button"
                className={styles.earlier}
                aria-label={t("spawn.earlier", { number: place + 1 })}
                title={t("spawn.earlier", { number: place + 1 })}
                onClick={() => edit((old) => reorderSpawn(old, place, place - 1))}
              >
                ↑
              </button>
            )}
          </li>
        ))}
      </ol>
      <Faults faults={faults} />
    </div>
  );
}
