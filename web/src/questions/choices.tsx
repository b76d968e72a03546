/** The questions that take one tap. */

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import Upgrade from "~icons/game-icons/upgrade";
import { RollOdds } from "../advice";
import { EquipmentCard, Icon, variables } from "../art";
import { isSuggested, offersOf } from "../controls/offers";
import { levelColor } from "../dashboard/levels";
import { Slot } from "../dashboard/Slot";
import { useContent } from "../i18n/content";
import type {
  AskReroll,
  AskRescue,
  AskSacrifice,
  AskSave,
  AskSkill,
  AskUseSkill,
  Offer,
} from "../protocol/types";
import { RuleLink } from "../reference";
import { useTable } from "../table/context";
import { Dice } from "../table/Dice";
import { usePhone } from "../table/useWidth";
import { Inventory } from "./Inventory";
import styles from "./panels.module.css";
import { Reply, Sheet } from "./Sheet";

function Choice({
  offer,
  id,
  tint,
  rule,
  children,
}: {
  offer: Offer;
  id: string;
  tint?: string;
  rule?: ReactNode;
  children: ReactNode;
}) {
  const { t } = useTranslation("questions");
  const { prompt, play } = useTable();
  return (
    <div className={styles.option}>
      <button
        type="button"
        className={styles.choice}
        style={variables({ "--tint": tint })}
        data-do={offer.answer.do}
        data-id={id}
        onClick={() => play(offer.answer)}
      >
        {children}
        {isSuggested(offer, prompt) && <em>{t("suggested")}</em>}
      </button>
      {rule}
    </div>
  );
}

export function RerollPanel({
  ask: { who, purpose, dice, fixed = [], needs },
}: {
  ask: AskReroll;
}) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { prompt } = useTable();
  return (
    <Sheet
      who={who}
      title={t("reroll.title", {
        count: [...dice, ...fixed].filter(({ success }) => success).length,
        of: dice.length + fixed.length,
      })}
      lead={t(fixed.length > 0 ? "reroll.fixed" : `reroll.${purpose}`, { needs })}
      rule={{ topic: "dice" }}
      buttons={
        <>
          <Reply offer={offersOf(prompt, "decline")[0]}>{t("reroll.keep")}</Reply>
          {offersOf(prompt, "reroll").map((offer) => (
            <Reply
              key={offer.answer.source}
              offer={offer}
              id={offer.answer.source}
              note={c.source(offer.answer.source)}
            >
              {t("reroll.again")}
            </Reply>
          ))}
        </>
      }
    >
      <div className={styles.centred}>
        <Dice dice={dice} size={48} tumble />
      </div>
      {fixed.length > 0 && (
        <div className={styles.centred}>
          <Icon name="lock" />
          <Dice dice={fixed} size={34} allOut />
        </div>
      )}
      <RollOdds answer={offersOf(prompt, "reroll")[0]?.answer} />
    </Sheet>
  );
}

export function SavePanel({ ask: { who, hits } }: { ask: AskSave }) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { box, prompt } = useTable();
  return (
    <Sheet
      who={who}
      title={t("save.title", { who: c.survivor(who).name, count: hits })}
      lead={t("save.lead")}
    >
      <div className={styles.choices}>
        {offersOf(prompt, "pick-save").map((offer) => {
          const {
            answer: { source },
            roll,
          } = offer;
          return (
            <Choice key={source} offer={offer} id={source}>
              {box.equipment[source] ? (
                <EquipmentCard card={source} size="icon" />
              ) : (
                <Icon name="armor" />
              )}
              <b>{c.source(source)}</b>
              {roll && <span>{t("save.needs", { needs: roll.needs })}</span>}
              {roll?.rerolls ? <span>{t("save.rerolls", { count: roll.rerolls })}</span> : null}
              <RollOdds answer={offer.answer} />
            </Choice>
          );
        })}
      </div>
    </Sheet>
  );
}

export function SkillPanel({ ask: { who, level } }: { ask: AskSkill }) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { prompt } = useTable();
  return (
    <Sheet
      who={who}
      title={t("skill.title", { who: c.survivor(who).name, level: c.level(level) })}
      lead={t("skill.lead")}
    >
      <div className={styles.choices}>
        {offersOf(prompt, "pick-skill").map((offer) => (
          <Choice
            key={offer.answer.skill}
            offer={offer}
            id={offer.answer.skill}
            tint={levelColor(level)}
            rule={<RuleLink skill={offer.answer.skill} about={c.skill(offer.answer.skill).name} />}
          >
            <Upgrade aria-hidden />
            <b>{c.skill(offer.answer.skill).name}</b>
            {c.skill(offer.answer.skill).text}
          </Choice>
        ))}
      </div>
    </Sheet>
  );
}

export function UseSkillPanel({ ask: { who, skill, card } }: { ask: AskUseSkill }) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { box, prompt } = useTable();
  return (
    <Sheet
      who={who}
      title={t("use-skill.title", { skill: c.skill(skill).name })}
      lead={c.skill(skill).text}
      rule={{ skill }}
      buttons={
        <>
          <Reply offer={offersOf(prompt, "decline")[0]}>{t("use-skill.decline")}</Reply>
          <Reply offer={offersOf(prompt, "accept")[0]}>{t("use-skill.accept")}</Reply>
        </>
      }
    >
      <div className={styles.beside}>
        <EquipmentCard card={card} equipment={box.equipment[card]} size="fill" />
        <p className={styles.note}>
          <b>{t("use-skill.drawn", { card: c.card(card).name })}</b> {c.card(card).text}
        </p>
      </div>
    </Sheet>
  );
}

export function RescuePanel({ ask: { who, by, skill } }: { ask: AskRescue }) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { prompt } = useTable();
  return (
    <Sheet
      who={who}
      title={t("rescue.title", { who: c.survivor(who).name, by: c.survivor(by).name })}
      lead={c.skill(skill).text}
      buttons={
        <>
          <Reply offer={offersOf(prompt, "decline")[0]}>{t("rescue.decline")}</Reply>
          <Reply offer={offersOf(prompt, "accept")[0]}>{t("rescue.accept")}</Reply>
        </>
      }
    />
  );
}

export function SacrificePanel({ ask: { who, wounds, skill } }: { ask: AskSacrifice }) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { view, prompt, play } = useTable();
  const size = usePhone() ? "icon" : "fill";
  const offers = offersOf(prompt, "sacrifice");
  return (
    <Sheet
      who={who}
      wide
      title={t("sacrifice.title", { who: c.survivor(who).name, count: wounds })}
      lead={t("sacrifice.lead", { skill: c.skill(skill).name })}
      buttons={<Reply offer={offersOf(prompt, "decline")[0]}>{t("sacrifice.decline")}</Reply>}
    >
      <Inventory who={who}>
        {(slot) => {
          const offer = offers.find(({ answer }) => answer.slot === slot);
          return (
            <Slot
              key={slot}
              place={{ who, slot }}
              item={view.survivors[who]?.gear[slot]}
              size={size}
              captioned={size === "icon"}
              data-do={offer?.answer.do}
              open={isSuggested(offer, prompt)}
              disabled={!offer}
              onClick={offer && (() => play(offer.answer))}
            />
          );
        }}
      </Inventory>
    </Sheet>
  );
}
