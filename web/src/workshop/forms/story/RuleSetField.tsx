import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useContent } from "../../../i18n/content";
import { Button } from "../../../ui";
import { type Draft, edit, undo, useDraft } from "../../draft";
import { useVocabularies } from "../../vocabulary";
import { Segments } from "../fields";
import { type Change, converted, type Thing } from "./conversion";
import styles from "./story.module.css";

const RULE_SETS = ["black-plague", "second-edition"] as const;

export function RuleSetField() {
  const { t } = useTranslation("workshop-forms");
  const { t: front } = useTranslation("front");
  const c = useContent();
  const draft = useDraft();
  const vocabularies = useVocabularies();
  const [last, setLast] = useState<{ draft: Draft; changes: Change[] }>();
  // The notice lasts until the next edit, so that its button undoes nothing else.
  const changes = last?.draft === draft ? last.changes : [];

  function change(rules: string): void {
    const vocabulary = vocabularies[rules];
    if (!vocabulary) return;
    const result = converted(draft, rules, vocabulary);
    edit(() => result.draft);
    setLast(result);
  }

  function nameOf(thing: Thing, id: string): string {
    const say = t as (key: string) => string;
    if (thing === "goal" || thing === "rule") return say(`${thing}.${id}.name`);
    return thing === "key" ? say(`story.lost.${id}`) : c[thing](id).name;
  }

  const swapped = changes.flatMap(({ thing, from, to }) =>
    to && nameOf(thing, to) !== nameOf(thing, from)
      ? `${nameOf(thing, from)} → ${nameOf(thing, to)}`
      : [],
  );
  const dropped = changes.flatMap(({ thing, from, to }) => (to ? [] : nameOf(thing, from)));
  return (
    <div>
      <Segments
        path={["rules"]}
        label={t("key.rules")}
        among={RULE_SETS}
        value={RULE_SETS.find((rules) => rules === draft.rules)}
        nameOf={(rules) => front(`rules.${rules}.short`)}
        onChange={change}
      />
      <div role="status" className={styles.notice}>
        {swapped.length > 0 && <p>{t("story.swapped", { things: swapped.join("; ") })}</p>}
        {dropped.length > 0 && <p>{t("story.dropped", { things: dropped.join("; ") })}</p>}
        {swapped.length + dropped.length > 0 && (
          <Button size="small" onClick={undo}>
            {t("story.back")}
          </Button>
        )}
      </div>
    </div>
  );
}
