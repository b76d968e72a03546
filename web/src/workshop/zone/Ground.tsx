/** The fields for what a Zone is: its name, kind and looks. */

import { useState } from "react";
import { useTranslation } from "react-i18next";
import { own } from "../../app/own";
import type { Look } from "../../protocol/types";
import { Button, TextField } from "../../ui";
import { edit } from "../draft";
import { ChipField, Field, layout, Segments, zoneOption } from "../forms/fields";
import { changeMap, useSketch } from "../map/editing";
import { setLook } from "../map/model/contents";
import { cellsOf, type Ground as Kind } from "../map/model/plan";
import { colorOf, setVaultColor, VAULT_COLORS } from "../map/model/ways";
import { changeKind, removeZone, rename, spelledFor, splitIntoCells } from "../map/model/zones";
import type { DraftZone } from "../spotlight";
import { useVocabulary } from "../vocabulary";
import { goTo } from "./goTo";
import styles from "./zone.module.css";

interface Props {
  zone: DraftZone;
}

export function Header({ zone }: Props) {
  const { t } = useTranslation("workshop-zone");
  const { name, picture } = zoneOption([zone])(zone.id);
  return (
    <div className={styles.header}>
      {picture}
      <h2 tabIndex={-1} data-zone-top>
        {name}
      </h2>
      <Button size="small" onClick={() => goTo(null)}>
        {t("all")}
      </Button>
    </div>
  );
}

function Name({ zone }: Props) {
  const { t } = useTranslation("workshop-zone");
  // It keeps its own Zone, since a click on the map selects another before this field is left.
  const [typed, setTyped] = useState<{ zone: DraftZone; text: string }>();

  function settle(): void {
    if (!typed) return;
    const { id, kind } = typed.zone;
    const name = kind === "vault" ? typed.text.trim() : spelledFor(id, typed.text);
    changeMap((sketch) => rename(sketch, id, name));
    setTyped(undefined);
  }

  return (
    <Field inline path={["vaults", zone.id]} label={t("name")}>
      <TextField
        className={styles.name}
        aria-label={t("name")}
        autoCapitalize="off"
        value={typed?.text ?? zone.id}
        onChange={({ target }) => setTyped({ zone, text: target.value })}
        onBlur={settle}
        onKeyDown={({ key }) => key === "Enter" && settle()}
      />
    </Field>
  );
}

const KINDS: readonly Kind[] = ["street", "room"];

export function Ground({ zone }: Props) {
  const { t } = useTranslation("workshop-zone");
  const { plan, draft } = useSketch();
  const vocabulary = useVocabulary();
  const { id, kind } = zone;
  const vault = own(draft.vaults, id);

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
            onChange={(next) => changeMap((sketch) => changeKind(sketch, id, next))}
          />
        </>
      )}
      <Name zone={zone} />
      <div className={layout.chips}>
        {cellsOf(plan, id).length > 1 && (
          <Button size="small" onClick={() => changeMap((sketch) => splitIntoCells(sketch, id))}>
            {t("split")}
          </Button>
        )}
        <Button
          size="small"
          onClick={() => changeMap((sketch) => removeZone(sketch, id)) && goTo(null)}
        >
          {t("remove")}
        </Button>
      </div>
    </div>
  );
}
