/** The fields for what a Zone is: its name, kind and looks. */

import { useState } from "react";
import { useTranslation } from "react-i18next";
import { own } from "../../app/own";
import type { Look } from "../../protocol/types";
import { Button, TextField } from "../../ui";
import { edit, useDraft, useHistory } from "../draft";
import { ChipField, Field, layout, Segments, zoneOption } from "../forms/fields";
import { setLook } from "../map/model/contents";
import { cellsOf, type Ground as Kind, readPlan } from "../map/model/plan";
import { Refusal, sketchOf } from "../map/model/sketch";
import { colorOf, setVaultColor, VAULT_COLORS } from "../map/model/ways";
import { changeKind, removeZone, rename, spelledFor, splitIntoCells } from "../map/model/zones";
import type { DraftZone, ZoneId } from "../spotlight";
import { useVocabulary } from "../vocabulary";
import { reshape } from "./reshape";
import styles from "./zone.module.css";

interface Props {
  zone: DraftZone;
  onSelect: (zone: ZoneId | null) => void;
}

export function Header({ zone, onSelect }: Props) {
  const { t } = useTranslation("workshop-zone");
  const { name, picture } = zoneOption([zone])(zone.id);
  return (
    <div className={styles.header}>
      {picture}
      <h2>{name}</h2>
      <Button size="small" onClick={() => onSelect(null)}>
        {t("wholeMap")}
      </Button>
    </div>
  );
}

function Name({ zone: { id, kind }, onSelect }: Props) {
  const { t } = useTranslation("workshop-zone");
  const [typed, setTyped] = useState(id);
  const [refused, setRefused] = useState<"taken" | "zone" | "vault">();

  function settle(): void {
    const name = kind === "vault" ? typed.trim() : spelledFor(id, typed);
    setRefused(undefined);
    if (name === id) return;
    try {
      reshape((sketch) => rename(sketch, id, name));
      onSelect(name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefused(error.reason === "nameTaken" ? "taken" : kind === "vault" ? kind : "zone");
    }
  }

  return (
    <Field inline path={["vaults", id]} label={t("name")}>
      <TextField
        className={styles.name}
        aria-label={t("name")}
        aria-invalid={Boolean(refused)}
        autoCapitalize="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={settle}
        onKeyDown={({ key }) => key === "Enter" && settle()}
      />
      {refused && (
        <p role="alert" className={layout.faults}>
          {t(`badName.${refused}`)}
        </p>
      )}
    </Field>
  );
}

const KINDS: readonly Kind[] = ["street", "room"];

export function Ground({ zone, onSelect }: Props) {
  const { t } = useTranslation("workshop-zone");
  const draft = useDraft();
  const vocabulary = useVocabulary();
  const { id, kind } = zone;
  const vault = own(draft.vaults, id);

  /** The Zone gets another name, since a name tells its kind. */
  function become(next: Kind): void {
    const plan = () => sketchOf(useHistory.getState().present).plan;
    const [cell] = cellsOf(plan(), id);
    reshape((sketch) => changeKind(sketch, id, next));
    onSelect((cell && plan().cells.get(cell)) ?? null);
  }

  return (
    <div className={styles.ground}>
      {kind === "vault" ? (
        <div data-path="vaults">
          <Segments
            path={["vaults", id, "color"]}
            label={t("vaultColor")}
            className={layout.row}
            among={VAULT_COLORS}
            value={vault && colorOf(vault)}
            nameOf={(color) => t(`vault.${color}`)}
            onChange={(color) => edit((old) => setVaultColor(old, id, color))}
          />
        </div>
      ) : (
        <>
          <ChipField
            path={["looks", id]}
            label={t("looks")}
            className={layout.row}
            value={own(draft.looks, id)}
            among={vocabulary[`${kind}_looks`]}
            none={t("anyLook")}
            optionOf={(look) => ({ id: look, name: t(`look.${look as Look}`) })}
            onChange={(look) => edit((old) => setLook(old, id, look as Look | undefined))}
          />
          <Segments
            path={["plan", id]}
            label={t("kind.label")}
            className={layout.row}
            among={KINDS}
            value={kind}
            nameOf={(each) => t(`kind.${each}`)}
            onChange={become}
          />
        </>
      )}
      <Name zone={zone} onSelect={onSelect} />
      <div className={layout.chips}>
        {cellsOf(readPlan(draft.plan), id).length > 1 && (
          <Button size="small" onClick={() => reshape((sketch) => splitIntoCells(sketch, id))}>
            {t("split")}
          </Button>
        )}
        <Button size="small" onClick={() => reshape((sketch) => removeZone(sketch, id))}>
          {t("remove")}
        </Button>
      </div>
    </div>
  );
}
