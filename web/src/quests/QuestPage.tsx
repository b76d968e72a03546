import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { complain } from "../app/complain";
import { Loading, Notice } from "../app/Notice";
import { MapPreview } from "../board";
import type { Trouble } from "../connection";
import { questSource, rememberQuest, sharedId, useQuestEntry } from "../connection/quests";
import { useQuestLabel } from "../front/ruleSets";
import { useCreateRoom } from "../front/useCreateRoom";
import { useRulesWords, useWords } from "../i18n";
import { useOwnSurvivors } from "../i18n/cast";
import { Briefing, Facts, Goals, Sequel } from "../lobby/QuestParts";
import { SurvivorCard } from "../lobby/SurvivorCard";
import type { QuestEntry } from "../protocol/types";
import { saveFile } from "../saves/saveFile";
import "../table/city.css";
import { Button, LanguageSwitch, Logo, Panel, Section } from "../ui";
import { workshop } from "../workshop/requests";
import styles from "./QuestPage.module.css";

/** What a shared quest's link opens. */
export function QuestPage({ hash }: { hash: string }) {
  const outcome = useQuestEntry(sharedId(hash));
  const quest = outcome?.ok ? outcome.value : undefined;
  const worded = useRulesWords(quest?.rules);
  const introduced = useOwnSurvivors(quest?.preview.quest.survivors);
  if (outcome?.ok === false) return <NoQuest reason={outcome.reason} />;
  return quest && worded && introduced ? <Poster quest={quest} /> : <Loading />;
}

function NoQuest({ reason }: { reason: Trouble }) {
  const { t } = useTranslation("quests");
  const { t: refusal } = useTranslation("refusals");
  const missing = reason === "no-quest";
  return (
    <Notice title={missing ? t("missing.title") : refusal(reason)}>
      {missing ? (
        <p>{t("missing.text")}</p>
      ) : (
        <Button onClick={() => location.reload()}>{t("missing.retry")}</Button>
      )}
      <Link href="/">{t("page.home")}</Link>
    </Notice>
  );
}

function Poster({ quest }: { quest: QuestEntry }) {
  const { t } = useTranslation("quests");
  const { t: lobby } = useTranslation("lobby");
  const name = useWords()(quest.name);
  const label = useQuestLabel();
  const { min_survivors: min, max_survivors: max } = quest;
  const own = Object.keys(quest.survivors);
  return (
    <div className={styles.page} data-rules={quest.rules}>
      <title>{t("page.title", { name })}</title>
      <header>
        <Link href="/">
          <Logo className={styles.logo} />
        </Link>
        <LanguageSwitch />
      </header>
      <main>
        <div className={styles.map} role="img" aria-label={lobby("quest.map")}>
          <MapPreview view={quest.preview} detail="marks" />
        </div>
        <Panel className={styles.about}>
          <div className={styles.title}>
            <p className={styles.label}>{label(quest)}</p>
            <h1>{name}</h1>
            <Facts quest={quest}>
              {" · "}
              {min === max ? t("page.exactly", { count: max }) : t("page.between", { min, max })}
            </Facts>
          </div>
          <Ways quest={quest} />
          <div className={styles.story}>
            <Briefing view={quest.preview} />
          </div>
          <Goals view={quest.preview} />
          <Sequel view={quest.preview} />
          {own.length > 0 && (
            <Section title={t("page.survivors")}>
              <ul className={styles.survivors}>
                {own.map((who) => (
                  <SurvivorCard key={who} who={who} quest={quest} />
                ))}
              </ul>
            </Section>
          )}
        </Panel>
      </main>
    </div>
  );
}

function Ways({ quest }: { quest: QuestEntry }) {
  const { id } = quest;
  const name = useWords()(quest.name);
  const { t } = useTranslation("quests");
  const create = useCreateRoom();
  const [, navigate] = useLocation();
  const [busy, setBusy] = useState(false);

  function play() {
    rememberQuest(quest);
    void create(id);
  }

  async function download() {
    if (busy) return;
    setBusy(true);
    const source = await questSource(id);
    const file = source.ok ? await workshop.write(source.value) : source;
    if (file.ok) saveFile(file.value, `${name}.toml`);
    else complain(file.reason);
    setBusy(false);
  }

  return (
    <div className={styles.ways}>
      <Button tone="red" size="large" onClick={play}>
        {t("page.play")}
      </Button>
      <p>{t("page.playHint")}</p>
      <Button onClick={() => navigate(`/workshop?${new URLSearchParams({ from: id })}`)}>
        {t("page.edit")}
      </Button>
      <Button aria-disabled={busy} onClick={download}>
        {t("page.download")}
      </Button>
    </div>
  );
}
