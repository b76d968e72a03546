import { useTranslation } from "react-i18next";
import { Dialog } from "../ui";
import { shutReference } from "./subject";

export function Opened() {
  const { t } = useTranslation("front");
  return (
    <Dialog title={t("reference.title")} wide open onOpenChange={shutReference}>
      {null}
    </Dialog>
  );
}
