import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { api, useRoom } from "../connection";
import { useLanguage } from "../i18n";

export function Expiry() {
  const { t } = useTranslation("seats");
  const language = useLanguage();
  const code = useRoom(({ room }) => room.code);
  const [expires, setExpires] = useState<string>();
  useEffect(() => {
    void api.summary(code).then((outcome) => outcome.ok && setExpires(outcome.value.expires));
  }, [code]);
  if (!expires) return null;
  const date = new Date(expires).toLocaleDateString(language, { dateStyle: "long" });
  return <p>{t("room.expires", { date })}</p>;
}
