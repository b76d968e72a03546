import { useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { Loading, Notice } from "../app/Notice";
import { type Outcome, request } from "../connection/api";
import { useRulesWords } from "../i18n";
import { useOwnSurvivors } from "../i18n/cast";
import type { Replay } from "../protocol/types";
import { Button } from "../ui";
import { stillsOf } from "./stills";
import { Theatre } from "./Theatre";

/** What a shared link opens. It needs no seat, and opens no socket. */
export function ReplayPage({ id }: { id: string }) {
  const { t } = useTranslation("replay");
  const { t: app } = useTranslation("app");
  const { t: refusal } = useTranslation("refusals");
  const [outcome, setOutcome] = useState<Outcome<Replay>>();
  useEffect(() => {
    if (!outcome) void request<Replay>(`replays/${encodeURIComponent(id)}`).then(setOutcome);
  }, [id, outcome]);
  const stills = useMemo(() => (outcome?.ok ? stillsOf(outcome.value) : []), [outcome]);
  const opening = stills[0]?.view;
  const worded = useRulesWords(opening?.rules);
  const introduced = useOwnSurvivors(opening?.quest.survivors);

  if (outcome?.ok !== false) {
    return opening && worded && introduced ? (
      <Theatre stills={stills} opening={opening} />
    ) : (
      <Loading />
    );
  }
  const gone = outcome.reason === "no-replay";
  return (
    <Notice title={t(gone ? "gone.title" : "failed")}>
      <p>{gone ? t("gone.text") : refusal(outcome.reason)}</p>
      {!gone && <Button onClick={() => setOutcome(undefined)}>{t("retry")}</Button>}
      <Link href="/">{app("notFound.home")}</Link>
    </Notice>
  );
}
