import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import Pin from "~icons/game-icons/position-marker";
import { useDraft } from "../../draft";
import { type Path, pickZone, useSpotlight, zonesOf } from "../../spotlight";
import { ChipField, ChipsField, layout, put, zoneOption } from "../fields";

const stopPicking = () => useSpotlight.getState().picking?.(null);

function OnTheMap({ onPick }: { onPick: (zone: string) => void }) {
  const { t } = useTranslation("workshop-forms");
  const [waiting, setWaiting] = useState(false);
  const latest = useRef(onPick);
  latest.current = onPick;
  // A click must not reach a goal that has been folded away or removed since.
  useEffect(() => (waiting ? stopPicking : undefined), [waiting]);

  async function ask(): Promise<void> {
    setWaiting(true);
    const zone = await pickZone();
    setWaiting(false);
    if (zone) latest.current(zone);
  }

  return (
    <button
      type="button"
      className={layout.add}
      aria-pressed={waiting}
      onClick={waiting ? stopPicking : ask}
    >
      <Pin aria-hidden /> {t("zone.onTheMap")}
    </button>
  );
}

interface Props {
  path: Path;
  label: string;
}

interface OneProps extends Props {
  value: string | undefined;
  none?: string;
  onChange?: (zone: string | undefined) => void;
}

export function ZoneField(props: OneProps) {
  const zones = zonesOf(useDraft());
  return (
    <ChipField {...props} among={zones.map(({ id }) => id)} optionOf={zoneOption(zones)}>
      <OnTheMap onPick={props.onChange ?? ((zone) => put(props.path, zone))} />
    </ChipField>
  );
}

export function ZonesField(props: Props & { values?: string[]; among: string[]; none: string }) {
  const { path, values = [] } = props;
  return (
    <ChipsField {...props} optionOf={zoneOption(zonesOf(useDraft()))}>
      <OnTheMap onPick={(zone) => put(path, [...new Set([...values, zone])])} />
    </ChipsField>
  );
}
