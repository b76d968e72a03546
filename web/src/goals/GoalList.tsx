import { useTranslation } from "react-i18next";
import { CardIcon, GoalIcon } from "../art";
import { useContent } from "../i18n/content";
import type { GoalView, View } from "../protocol/types";
import styles from "./GoalList.module.css";
import { GoalText } from "./texts";

export function GoalProgress({ goal }: { goal: GoalView }) {
  const { t } = useTranslation("goals");
  return goal.status === "met" ? (
    <b className={styles.met} role="img" aria-label={t("status.met")}>
      ✓
    </b>
  ) : (
    <b className={styles.progress}>
      {goal.progress} / {goal.of}
    </b>
  );
}

/** Each card that is wanted, and how many of it the team holds. */
function Gathered({ cards, view }: { cards: Record<string, number>; view: View }) {
  const { t } = useTranslation("goals");
  const c = useContent();
  const held = Object.values(view.survivors).flatMap(({ gear }) => Object.values(gear));
  return (
    <ul className={styles.gathered}>
      {Object.entries(cards).map(([card, wanted]) => {
        const missing = wanted - held.filter((item) => item.card === card).length;
        return (
          <li key={card} data-missing={missing > 0 || undefined}>
            <CardIcon card={card} />
            {t(missing > 0 ? "card.missing" : "card.held", { card: c.card(card).name, missing })}
          </li>
        );
      })}
    </ul>
  );
}

/** A `brief` list has only the goals that count now. */
export function GoalList({ view, brief }: { view: View; brief?: boolean }) {
  const { t } = useTranslation("goals");
  const open = view.goals.filter(({ status }) => status === "open");
  return (
    <ol className={styles.goals}>
      {(brief && open.length > 0 ? open : view.goals).map((goal, place) => (
        <li key={place} data-status={goal.status}>
          <GoalIcon goal={goal} />
          <p>
            <GoalText goal={goal} view={view} />
            {goal.status === "later" && <small>{t("status.later")}</small>}
          </p>
          <GoalProgress goal={goal} />
          {goal.cards && goal.status !== "met" && <Gathered cards={goal.cards} view={view} />}
        </li>
      ))}
    </ol>
  );
}
