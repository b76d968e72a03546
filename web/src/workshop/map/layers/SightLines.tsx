import clsx from "clsx";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { complain } from "../../../app/complain";
import { own } from "../../../app/own";
import type { Floorplan } from "../../../board/geometry/floorplan";
import { outlineOf } from "../../../board/geometry/outline";
import { middle } from "../../../board/geometry/shapes";
import { Sheet } from "../../../board/layers/Sheet";
import type { Sight } from "../../../protocol/types";
import { useDraft } from "../../draft";
import { workshop } from "../../requests";
import styles from "./layers.module.css";
import { ANYWHERE, rectPath } from "./paths";

function useSight(zone: string): Sight | undefined {
  const { format, name, rules, plan, vaults, dark, modes } = useDraft();
  const [sight, setSight] = useState<Sight>();
  useEffect(() => {
    const asking = new AbortController();
    const board = { format, name, rules, plan, vaults, dark, modes };
    workshop.sight(board, zone, asking.signal).then((outcome) => {
      if (asking.signal.aborted) return;
      setSight(outcome.ok ? outcome.value : undefined);
      if (!outcome.ok) complain(outcome.reason);
    });
    return () => asking.abort();
  }, [zone, rules, plan, vaults, dark, modes]);
  return sight;
}

/** What the server says is seen from a Zone, each with its Range. The rest is dimmed. */
export function SightLines({ plan, from }: { plan: Floorplan; from: string }) {
  const { t } = useTranslation("workshop-map");
  const sight = useSight(from);
  if (!sight) return null;
  const places = Object.values(plan.places);
  const seen = places.flatMap((place) => {
    const [now, later] = [own(sight.ranges, place.id), own(sight.behind_doors, place.id)];
    const range = now ?? later;
    return range === undefined ? [] : { place, range, shut: now === undefined };
  });
  const unseen = places.filter(({ id }) => own(sight.ranges, id) === undefined);
  const told = (shut: boolean) =>
    seen.flatMap((each) => (each.shut === shut ? `${each.place.id} (${each.range})` : []));
  return (
    <>
      <Sheet rect={ANYWHERE} className={styles.over}>
        <path
          className={styles.dim}
          d={unseen.flatMap(({ cells }) => cells.map(rectPath)).join("")}
        />
        {seen.map(({ place, range, shut }) => (
          <g key={place.id} className={clsx(styles.seen, shut && styles.shut)}>
            <path d={outlineOf(place, 7, 6)} />
            <text {...middle(place.main)}>{range}</text>
          </g>
        ))}
      </Sheet>
      <p role="status" className="visually-hidden">
        {t("sight.seen")}: {told(false).join(", ")}.
        {told(true).length > 0 && ` ${t("sight.behind")}: ${told(true).join(", ")}.`}
      </p>
    </>
  );
}
