import { useTranslation } from "react-i18next";
import { Notice } from "../app/Notice";
import type { Knock } from "../connection/seats";
import { isolated } from "../seats/roster";
import { Button } from "../ui";
import styles from "./Invitation.module.css";

export function Knocking({ knock, onGiveUp }: { knock: Knock; onGiveUp: () => void }) {
  const { t } = useTranslation("lobby");
  return (
    <Notice title={t("knock.title")}>
      <p>{t("knock.tell", { name: isolated(knock.name) })}</p>
      <output className={styles.number} aria-label={t("knock.number")}>
        {knock.number}
      </output>
      <p>{t("knock.noHost")}</p>
      <Button onClick={onGiveUp}>{t("knock.giveUp")}</Button>
    </Notice>
  );
}
