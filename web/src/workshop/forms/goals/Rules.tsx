import { useState } from "react";
import { useTranslation } from "react-i18next";
import CardDiscard from "~icons/game-icons/card-discard";
import CardDraw from "~icons/game-icons/card-draw";
import CardExchange from "~icons/game-icons/card-exchange";
import Present from "~icons/game-icons/present";
import RaiseZombie from "~icons/game-icons/raise-zombie";
import Tombstone from "~icons/game-icons/tombstone";
import type { SpecialRule } from "../../../protocol/types";
import { Section } from "../../../ui";
import { useDraft } from "../../draft";
import { useVocabulary } from "../../vocabulary";
import { Entry, Faults, layout, Picker, put, unless, useFaults, useRevealed } from "../fields";
import { freshRule } from "./fresh";
import { RuleFields } from "./RuleFields";
import { ruleTold } from "./told";

const PICTURES = {
  "set-aside": <CardDiscard aria-hidden />,
  "read-as": <CardExchange aria-hidden />,
  "no-deaths": <Tombstone aria-hidden />,
  "objective-summons": <RaiseZombie aria-hidden />,
  "objective-spawns": <CardDraw aria-hidden />,
  "objective-gives": <Present aria-hidden />,
};

export function Rules() {
  const { t } = useTranslation("workshop-forms");
  const draft = useDraft();
  const vocabulary = useVocabulary();
  const faults = useFaults(["special"], true);
  const [open, setOpen] = useState<number>();
  useRevealed(([key, index]) => key === "special" && setOpen(Number(index)));
  const { special = [] } = draft;

  function arrange(next: SpecialRule[], opened?: number): void {
    put(["special"], unless(next));
    setOpen(opened);
  }

  const offered = (vocabulary.special as SpecialRule["rule"][])
    .filter((kind) => kind !== "no-deaths" || !special.some(({ rule }) => rule === kind))
    .map((id) => ({
      id,
      name: t(`rule.${id}.name`),
      text: t(`rule.${id}.text`),
      picture: PICTURES[id],
    }));

  return (
    <Section title={t("rules.title")} className={layout.list} data-path="special">
      {special.length === 0 && <p className={layout.lead}>{t("rules.lead")}</p>}
      {special.map((rule, index) => (
        <Entry
          key={index}
          path={["special", index]}
          name={ruleTold(rule)}
          picture={PICTURES[rule.rule]}
          open={open === index}
          onToggle={() => setOpen(open === index ? undefined : index)}
          onRemove={() => arrange(special.filter((other) => other !== rule))}
        >
          {rule.rule !== "no-deaths" && <RuleFields rule={rule} path={["special", index]} />}
        </Entry>
      ))}
      {special.length < vocabulary.limits.special && (
        <Picker
          label={t("rules.add")}
          options={offered}
          onPick={(kind) => arrange([...special, freshRule(kind, draft)], special.length)}
        >
          <button type="button" className={layout.add} data-adds>
            {t("rules.add")}
          </button>
        </Picker>
      )}
      <Faults faults={faults} />
    </Section>
  );
}
