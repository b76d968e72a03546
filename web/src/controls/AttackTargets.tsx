import { useTranslation } from "react-i18next";
import { ZombieToken } from "../art";
import { useContent } from "../i18n/content";
import { RuleLink } from "../reference";
import { useTable } from "../table/context";
import { zoneNumber } from "../table/words";
import styles from "./AttackBox.module.css";
import { type AttackOffer, hitOrder } from "./attacks";

/** The Zombies of one Zone, in the order that hits reach them, and which of them cannot be killed. */
export function AttackTargets({
  zone,
  offer: { answer, roll, prospect },
  first,
}: {
  zone: string;
  offer: AttackOffer;
  /** The kind that the first hit would kill. */
  first?: string;
}) {
  const { t } = useTranslation("controls");
  const c = useContent();
  const { view, box } = useTable();
  const horde = view.zombies[zone] ?? {};
  const kinds = hitOrder(horde, box);
  const ordered = !prospect?.picks_targets && kinds.length > 1;
  const caption = ordered ? "order" : kinds.length > 1 ? "your-pick" : "targets";

  function whySafe(kind: string): string {
    const needed = box.zombies[kind]?.toughness ?? 0;
    return needed > (roll?.damage ?? 0) ? t("attack.too-tough", { needed }) : t("attack.screened");
  }

  return (
    <div className={styles.targets}>
      <small>
        {answer.also_at ? t("mark.zone", { zone: zoneNumber(view, zone) }) : t(`attack.${caption}`)}
      </small>
      <ol>
        {kinds.map((kind, place) => (
          <li key={kind}>
            <ZombieToken kind={kind} count={horde[kind]} size={30} />
            <span>
              {ordered && `${place + 1}. `}
              {c.zombie(kind).name}
              {kinds.length > 1 && kind === first && <i>{t("attack.first")}</i>}
              {prospect && !prospect.reaches[kind] && <em>{whySafe(kind)}</em>}
            </span>
          </li>
        ))}
      </ol>
      <RuleLink topic="targeting" className={styles.rule} />
    </div>
  );
}
