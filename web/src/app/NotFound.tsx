import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { Notice } from "./Notice";

export function NotFound() {
  const { t } = useTranslation("app");
  return (
    <Notice title={t("notFound.title")}>
      <p>{t("notFound.text")}</p>
      <Link href="/">{t("notFound.home")}</Link>
    </Notice>
  );
}
