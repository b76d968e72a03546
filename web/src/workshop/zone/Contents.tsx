/** The fields for what stands or lies in a Zone. */

import { useTranslation } from "react-i18next";
import { own } from "../../app/own";
import { Icon, ObjectiveToken } from "../../art";
import { RANDOM_ARTIFACT } from "../../board/geometry/layout";
import { useContent } from "../../i18n/content";
import { edit, useDraft } from "../draft";
import {
  ChipsField,
  Counter,
  cardOption,
  Field,
  layout,
  type Option,
  Segments,
  Toggle,
  zombieOption,
} from "../forms/fields";
import {
  addZombies,
  faceOf,
  setCompanion,
  setDark,
  setHidden,
  setLandmark,
  setLoot,
  setObjective,
} from "../map/model/contents";
import type { DraftZone, ZoneId } from "../spotlight";
import { useVocabulary } from "../vocabulary";
import styles from "./zone.module.css";

export function Landmarks({ zone: { id, kind } }: { zone: DraftZone }) {
  const { t } = useTranslation("workshop-zone");
  const c = useContent();
  const draft = useDraft();
  const { keys, companions } = useVocabulary();
  const dark = draft.dark?.includes(id) ?? false;
  return (
    <div className={styles.toggles}>
      {(["start", "exit"] as const).map((key) => (
        <Toggle
          key={key}
          on={draft[key] === id}
          onChange={(on) => edit((old) => setLandmark(old, key, on ? id : undefined))}
        >
          <Icon name={key} /> {t(key)}
        </Toggle>
      ))}
      {(dark || (keys.includes("dark") && kind === "room")) && (
        <Toggle
          on={dark}
          title={t("hint.dark")}
          onChange={(on) => edit((old) => setDark(old, id, on))}
        >
          <Icon name="dark" /> {t("dark")}
        </Toggle>
      )}
      {companions.map((who) => (
        <Toggle
          key={who}
          on={own(draft.companions, who) === id}
          onChange={(on) => edit((old) => setCompanion(old, who, on ? id : undefined))}
        >
          <Icon name="escort" /> {c.survivor(who).name}
        </Toggle>
      ))}
    </div>
  );
}

export function HiddenColors() {
  const { t } = useTranslation("workshop-zone");
  const hidden = useDraft((draft) => draft.hidden) ?? [];
  return (
    <Field path={["hidden"]} label={t("hidden")} hint={t("hint.hidden")}>
      <div className={styles.toggles}>
        {(["blue", "green"] as const).map((color) => (
          <Toggle
            key={color}
            on={hidden.includes(color)}
            onChange={(on) => edit((draft) => setHidden(draft, color, on))}
          >
            <ObjectiveToken color={color} size={22} /> {t(`face.${color}`)}
          </Toggle>
        ))}
      </div>
    </Field>
  );
}

const FACES = ["none", "down", "red", "blue", "green"] as const;

export function Objective({ zone }: { zone: ZoneId }) {
  const { t } = useTranslation("workshop-zone");
  const draft = useDraft();
  const face = faceOf(draft, zone);
  const place = draft.objectives?.findLastIndex(({ at }) => at === zone) ?? -1;
  return (
    <>
      <Segments
        path={["objectives", place]}
        label={t("objective")}
        className={styles.faces}
        among={FACES}
        value={face ?? "none"}
        nameOf={(id) => (
          <>
            {id === "none" ? (
              <i aria-hidden />
            ) : (
              <ObjectiveToken color={id === "down" ? undefined : id} size={26} />
            )}
            {t(`face.${id}`)}
          </>
        )}
        onChange={(id) => edit((old) => setObjective(old, zone, id === "none" ? undefined : id))}
      />
      {face === "down" && <HiddenColors />}
    </>
  );
}

export function Zombies({ zone }: { zone: ZoneId }) {
  const { t } = useTranslation("workshop-zone");
  const c = useContent();
  const { zombies, limits } = useVocabulary();
  const horde = useDraft((draft) => own(draft.zombies, zone)) ?? {};
  const kinds = Object.keys(horde);

  function setCount(kind: string, count: number, mergeKey?: string): void {
    edit((draft) => addZombies(draft, zone, kind, count - (horde[kind] ?? 0)), mergeKey);
  }

  return (
    <div data-path="zombies">
      <ChipsField
        path={["zombies", zone]}
        label={t("zombies")}
        className={layout.row}
        values={kinds}
        among={Object.keys(zombies)}
        optionOf={zombieOption}
        beside={(kind) => (
          <Counter
            label={c.zombie(kind).name}
            value={horde[kind] ?? 1}
            most={limits.count}
            onChange={(count) => setCount(kind, count, `zombies ${zone} ${kind}`)}
          />
        )}
        onChange={(_, kind) => setCount(kind, kinds.includes(kind) ? 0 : 1)}
      />
    </div>
  );
}

export function Loot({ zone }: { zone: ZoneId }) {
  const { t } = useTranslation("workshop-zone");
  const { cards, limits } = useVocabulary();
  const loot = useDraft((draft) => own(draft.loot, zone)) ?? [];
  const optionOf = (id: string): Option =>
    id === RANDOM_ARTIFACT
      ? { id, name: t("artifact"), picture: <Icon name="vault" /> }
      : cardOption(id);

  function setCount(card: string, count: number, mergeKey?: string): void {
    const first = loot.includes(card) ? loot.indexOf(card) : loot.length;
    const others = loot.filter((other) => other !== card);
    const pile = others.toSpliced(first, 0, ...Array<string>(count).fill(card));
    edit((draft) => setLoot(draft, zone, pile), mergeKey);
  }

  return (
    <div data-path="loot">
      <ChipsField
        path={["loot", zone]}
        label={t("loot")}
        className={layout.row}
        values={loot}
        among={cards.loot}
        optionOf={optionOf}
        beside={(card) => (
          <Counter
            label={optionOf(card).name}
            value={loot.filter((other) => other === card).length}
            most={limits.count}
            onChange={(count) => setCount(card, count, `loot ${zone} ${card}`)}
          />
        )}
        onChange={(_, card) => setCount(card, loot.includes(card) ? 0 : 1)}
      />
    </div>
  );
}
