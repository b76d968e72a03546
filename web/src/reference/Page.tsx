import { useTranslation } from "react-i18next";

export function Page() {
  const { t } = useTranslation("front");
  return <h1>{t("reference.title")}</h1>;
}
