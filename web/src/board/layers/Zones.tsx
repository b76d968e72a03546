import clsx from "clsx";
import { useTranslation } from "react-i18next";
import { own } from "../../app/own";
import { GoalIcon, Icon, variables } from "../../art";
import type { GoalView, View } from "../../protocol/types";
import type { Floorplan, Place } from "../geometry/floorplan";
import { bracketsOf, outlineOf } from "../geometry/outline";
import type { Marks, ZoneMark } from "../marks";
import { VAULTS } from "../vaults";
import { at } from "./place";
import { Sheet } from "./Sheet";
import { Spot } from "./Spot";
import styles from "./Zones.module.css";

const INSET = 7;

interface Props {
  plan: Floorplan;
  view: View;
  marks?: Marks["zones"];
  highlight?: string;
}

const openGoalAt = ({ goals }: Pick<View, "goals">, zone: string): GoalView | undefined =>
  // An Objective's own token marks its Zone, for just as long as it matters.
  goals.find(
    ({ goal, status, zones }) =>
      status === "open" && goal !== "take-objectives" && zones?.includes(zone),
  );

/** What lies on the floor, under the doors and tokens: shade, light, and each Zone's button. */
export function Zones({ plan, view, marks, highlight }: Props) {
  const places = Object.values(plan.places);
  const unopened = places.filter((place) => view.unopened.includes(place.id));
  const lit = highlight === undefined ? undefined : plan.places[highlight];
  return (
    <>
      <Sheet rect={plan.bounds}>
        <path className={styles.unopened} d={unopened.map((p) => outlineOf(p, 0, 0)).join("")} />
        {places.map(
          (place) =>
            place.color && (
              <path
                key={place.id}
                className={styles.trim}
                stroke={VAULTS[place.color].tint}
                d={outlineOf(place, -8, 5)}
              />
            ),
        )}
        {places.map(
          (place) =>
            openGoalAt(view, place.id) && (
              <path
                key={place.id}
                data-goal={place.id}
                className={styles.goal}
                d={outlineOf(place, INSET + 3, 5)}
              />
            ),
        )}
        {lit && <path className={styles.lit} d={outlineOf(lit, INSET, 6)} />}
      </Sheet>
      {places.map((place) => {
        const mark = own(marks, place.id);
        return mark && <ZoneButton key={place.id} place={place} mark={mark} />;
      })}
    </>
  );
}

/** The button is the Zone's main rectangle. The arm of a bent Zone is a child that sticks out. */
function ZoneButton({ place, mark }: { place: Place; mark: ZoneMark }) {
  return (
    <Spot
      mark={mark}
      hooks={{ "data-zone": place.id }}
      className={clsx(styles.zone, styles[mark.tone], (mark.cost ?? 0) > 1 && styles.far)}
      style={at(place.main)}
    >
      <Sheet rect={place.main} nested>
        <path className={styles.halo} d={outlineOf(place, INSET, 7)} />
        <path className={styles.area} d={outlineOf(place, INSET, 7)} />
        {mark.tone === "attack" && <path className={styles.sight} d={bracketsOf(place, 5, 17)} />}
      </Sheet>
      {place.cells.map((cell) => (
        <span key={`${cell.x} ${cell.y}`} className={styles.cell} style={at(cell, place.main)} />
      ))}
      {mark.cost !== undefined && (
        <span className={styles.cost}>
          {mark.tone !== "pick" && <Icon name={mark.tone} />}
          {mark.cost}
        </span>
      )}
    </Spot>
  );
}

interface LabelsProps {
  plan: Floorplan;
  view: Pick<View, "goals" | "zombies" | "survivors"> & { board: Partial<View["board"]> };
  numbers: boolean;
}

/** The number of each Zone, or of those that goals name, and a word for the start, the Exit and the vaults. */
export function ZoneLabels({ plan, view, numbers }: LabelsProps) {
  const { t } = useTranslation("board");
  const named = view.goals.flatMap((goal) => goal.zones ?? []);
  return Object.values(plan.places).map(({ id, number, main, color }) => {
    const vault = color && VAULTS[color];
    const goal = numbers && openGoalAt(view, id);
    // A word half hidden under a crowd is only litter.
    const crowded =
      numbers &&
      (id in view.zombies || Object.values(view.survivors).some(({ zone }) => zone === id));
    return (
      <div key={id} aria-hidden className={styles.labels} style={at(main)}>
        {(numbers || named.includes(id)) && (
          <span className={clsx(styles.number, !numbers && styles.named, goal && styles.sought)}>
            {number}
            {goal && <GoalIcon goal={goal} />}
          </span>
        )}
        <span className={clsx(styles.tags, !numbers && styles.bold, vault && styles.plaque)}>
          {id === view.board.start && !crowded && (
            <span className={styles.start}>{t("start")}</span>
          )}
          {id === view.board.exit && !crowded && <span className={styles.exit}>{t("exit")}</span>}
          {vault && (
            <span style={variables({ "--tint": vault.tint })}>
              <vault.Sign />
              {t("vault")}
            </span>
          )}
        </span>
      </div>
    );
  });
}
