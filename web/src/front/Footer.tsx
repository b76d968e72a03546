import { useTranslation } from "react-i18next";
import { Dialog, Heading } from "../ui";
import { FONTS, ICON_ARTISTS } from "./credits";
import styles from "./Footer.module.css";

export function Footer() {
  const { t } = useTranslation("front");
  return (
    <footer className={styles.footer}>
      <p>{t("unofficial")}</p>
      <Dialog
        title={t("credits.title")}
        trigger={<button type="button">{t("credits.title")}</button>}
      >
        <Credits />
      </Dialog>
    </footer>
  );
}

function Credits() {
  const { t } = useTranslation("front");
  return (
    <div className={styles.credits}>
      <Heading>{t("credits.game")}</Heading>
      <p>{t("credits.gameText")}</p>
      <Heading>{t("credits.icons")}</Heading>
      <p>{t("credits.iconsText", { artists: ICON_ARTISTS })}</p>
      <p>
        <a href="https://game-icons.net">game-icons.net</a>
        {" · "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>
      </p>
      <Heading>{t("credits.fonts")}</Heading>
      <p>{t("credits.fontsText", { fonts: FONTS })}</p>
    </div>
  );
}
