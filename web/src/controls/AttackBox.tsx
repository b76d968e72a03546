import { useTranslation } from "react-i18next";
import { CardIcon, EquipmentCard, Portrait } from "../art";
import { useContent } from "../i18n/content";
import { useTable } from "../table/context";
import { listed, total, zoneNumber } from "../table/words";
import { Button } from "../ui";
import styles from "./AttackBox.module.css";
import { AttackTargets } from "./AttackTargets";
import { type AttackOffer, allOutOf, attacksAt, wayOf, ways } from "./attacks";
import { costWords } from "./labels";
import { isSwitch, offersOf } from "./offers";
import { select, useSelection } from "./selection";

function Way({ offer: { answer, roll }, chosen }: { offer: AttackOffer; chosen: boolean }) {
  const { t } = useTranslation("controls");
  const c = useContent();
  const equipment = useTable().box.equipment[answer.card];
  const notes = [
    Object.keys(equipment?.attacks ?? {}).length > 1 && t(`attack.kind.${answer.kind}`),
    answer.dual && t(answer.also_at ? "attack.split" : "attack.dual"),
    answer.using && c.skill(answer.using).name,
    roll && t("attack.brief", { count: roll.dice, needs: roll.needs }),
  ];
  return (
    <button
      type="button"
      className={styles.way}
      aria-pressed={chosen}
      data-way={wayOf(answer)}
      onClick={() => select({ attack: { zone: answer.at, way: wayOf(answer) } })}
    >
      {equipment && <EquipmentCard card={answer.card} equipment={equipment} size="icon" />}
      <span>
        <b>{c.card(answer.card).name}</b>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </button>
  );
}

function AllOut({ attack }: { attack: AttackOffer["answer"] }) {
  const { t } = useTranslation("controls");
  const dice = allOutOf(attacksAt(useTable().prompt, attack.at), attack)?.roll?.all_out;
  const choice = { zone: attack.at, way: wayOf(attack), alsoAt: attack.also_at };
  if (!dice) return null;
  return (
    <label className={styles.allOut}>
      <input
        type="checkbox"
        checked={Boolean(attack.all_out)}
        onChange={({ target }) => select({ attack: { ...choice, allOut: target.checked } })}
      />
      <span>
        <b>{t("attack.all-out", { count: dice })}</b>
        <small>{t("attack.breaks")}</small>
      </span>
    </label>
  );
}

function Blindness({ night }: { night: boolean }) {
  const { t } = useTranslation("controls");
  const { box, prompt, play } = useTable();
  const attack = useSelection((selection) => selection.attack);
  const light = offersOf(prompt, "use").find(({ answer }) => night && isSwitch(box, answer.card));
  return (
    <p className={styles.blind}>
      {t(night ? "attack.night" : "attack.dark")}
      {light && (
        <Button
          size="small"
          onClick={() => {
            play(light.answer);
            select({ attack });
          }}
        >
          {t("attack.light")}
        </Button>
      )}
    </p>
  );
}

/** What an attack will roll and whom it may hit, with the other ways to make it. */
export function AttackBox({ offer }: { offer: AttackOffer }) {
  const { t } = useTranslation("controls");
  const c = useContent();
  const { view, prompt, play } = useTable();
  const { answer, roll, prospect, endangers = [] } = offer;
  const futile = prospect && total(prospect.reaches) === 0;
  const title = t(`attack.title.${answer.kind}`, { zone: zoneNumber(view, answer.at) });
  return (
    <section className={styles.box} aria-label={title} data-attack={answer.at}>
      <header>
        <h2>{title}</h2>
        <small>
          {costWords(offer)}
          <br />
          {t("attack.left", { left: view.turn?.actions })}
        </small>
      </header>
      <div className={styles.ways}>
        {ways(attacksAt(prompt, answer.at)).map((way) => (
          <Way key={wayOf(way.answer)} offer={way} chosen={wayOf(way.answer) === wayOf(answer)} />
        ))}
      </div>
      <AllOut attack={answer} />
      {roll && (
        <p className={styles.roll}>
          <span>
            <b>{roll.dice}</b> {t("attack.dice", { count: roll.dice })}
          </span>
          <span>
            <b>{roll.needs}+</b> {t("attack.needs")}
          </span>
          <span>
            <b>{roll.damage}</b> {t("attack.damage")}
          </span>
          {roll.rerolls ? (
            <span>
              <b>{roll.rerolls}</b> {t("attack.rerolls", { count: roll.rerolls })}
            </span>
          ) : null}
        </p>
      )}
      {prospect?.blind && <Blindness night={prospect.blind === "night"} />}
      <AttackTargets zone={answer.at} offer={offer} />
      {answer.also_at && <AttackTargets zone={answer.also_at} offer={offer} />}
      <footer>
        {answer.also_at && <p>{t("attack.second-zone")}</p>}
        {futile && <p className={styles.futile}>{t("attack.futile")}</p>}
        {endangers.length > 0 ? (
          <p className={styles.danger}>
            {endangers.map((who) => (
              <Portrait key={who} who={who} size={28} />
            ))}
            {t("attack.endangers", { names: listed(endangers.map((who) => c.survivor(who).name)) })}
          </p>
        ) : (
          !futile && <p className={styles.safe}>{t("attack.safe")}</p>
        )}
        <Button data-do="back" onClick={() => select()}>
          {t("back")}
        </Button>
        <Button tone={futile ? "quiet" : "red"} data-do="attack" onClick={() => play(answer)}>
          <CardIcon card={answer.card} />
          {endangers.length > 0 ? t("attack.anyway") : t(`attack.go.${answer.kind}`)}
        </Button>
      </footer>
    </section>
  );
}
