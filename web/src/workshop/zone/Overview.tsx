import { useTranslation } from "react-i18next";
import { own } from "../../app/own";
import { useContent } from "../../i18n/content";
import { edit, useDraft } from "../draft";
import { layout, Picker, zoneOption } from "../forms/fields";
import { ZoneField } from "../forms/goals/ZoneFields";
import { setCompanion } from "../map/model/contents";
import { zonesOf } from "../spotlight";
import { useVocabulary } from "../vocabulary";
import { HiddenColors } from "./Contents";
import { goTo } from "./goTo";
import { SpawningOrder } from "./Spawns";
import { Strays } from "./Strays";

/** The keys that are about the map as a whole. */
export function Overview() {
  const { t } = useTranslation("workshop-zone");
  const c = useContent();
  const draft = useDraft();
  const { companions } = useVocabulary();
  const zones = zonesOf(draft);
  if (zones.length === 0) return <p className={layout.lead}>{t("noZones")}</p>;
  return (
    <div className={layout.form}>
      <Strays />
      <div className={layout.list} data-path="objectives">
        <p className={layout.lead}>{t("lead")}</p>
        <Picker
          label={t("choose")}
          options={() => zones.map(({ id }) => id).map(zoneOption(zones))}
          onPick={goTo}
        >
          <button type="button" className={layout.add} data-zone-top>
            {t("choose")}
          </button>
        </Picker>
      </div>
      <ZoneField path={["start"]} label={t("start")} value={draft.start} />
      <ZoneField path={["exit"]} label={t("exit")} value={draft.exit} none={t("nowhere")} />
      {companions.map((who) => (
        <div key={who} data-path="companions">
          <ZoneField
            path={["companions", who]}
            label={c.survivor(who).name}
            value={own(draft.companions, who)}
            none={t("nowhere")}
            onChange={(zone) => edit((old) => setCompanion(old, who, zone))}
          />
        </div>
      ))}
      <HiddenColors />
      <SpawningOrder />
    </div>
  );
}
