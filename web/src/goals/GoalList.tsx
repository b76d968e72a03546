import { useTranslation } from "react-i18next";
import { GoalIcon } from "../art";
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

export function GoalList({ view }: { view: View }) {
  const { t } = useTranslation("goals");
  return (
    <ol className={styles.goals}>
      {view.goals.map((goal, place) => (
        <li key={place} data-status={goal.status}>
          <GoalIcon goal={goal} />
          <p>
            <GoalText goal={goal} view={view} />
            {goal.status === "later" && <small>{t("status.later")}</small>}
          </p>
          <GoalProgress goal={goal} />
        </li>
      ))}
    </ol>
  );
}
