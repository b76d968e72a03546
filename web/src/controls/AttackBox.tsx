import { useTranslation } from "react-i18next";
import { KillOdds } from "../advice/KillOdds";
import { useTrying } from "../advice/trial";
import { useAttackOdds } from "../advice/useCounsel";
import { useStory } from "../advice/useStory";
import { percent } from "../advice/words";
import { CardIcon, Icon, Portrait } from "../art";
import { useContent } from "../i18n/content";
import type { AttackOdds, Level } from "../protocol/types";
import { useTable } from "../table/context";
import { listed, total, zoneNumber } from "../table/words";
import { Button } from "../ui";
import styles from "./AttackBox.module.css";
import { AttackTargets } from "./AttackTargets";
import { AttackWays } from "./AttackWays";
import type { AttackOffer } from "./attacks";
import { costWords } from "./labels";
import { isSwitch, offersOf } from "./offers";
import { select, useSelection } from "./selection";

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

/** What may go wrong: a friend hit, a weapon broken, the Danger Level raised. */
function Risks({ friends, odds }: { friends: string[]; odds?: AttackOdds }) {
  const { t } = useTranslation("advice");
  const { t: say } = useTranslation("controls");
  const c = useContent();
  const names = listed(friends.map((who) => c.survivor(who).name));
  const { friend_hit: hit = 0, friend_wounded: wounded = 0, breaks = 0, raises = {} } = odds ?? {};
  return (
    <>
      {breaks > 0 && <p className={styles.risk}>{t("odds.breaks", { chance: percent(breaks) })}</p>}
      {Object.entries(raises).map(([level, chance]) => (
        <p key={level} className={styles.rising} data-raises={level}>
          {t("danger.chance", { chance: percent(chance), level: c.level(level as Level) })}
        </p>
      ))}
      {friends.length > 0 ? (
        <p className={styles.danger} data-friendly-fire>
          {friends.slice(0, 3).map((who) => (
            <Portrait key={who} who={who} size={28} />
          ))}
          {hit > 0 && <b>{percent(hit)}</b>}
          <span>
            {hit > 0 ? t("odds.friend-hit", { names }) : say("attack.endangers", { names })}{" "}
            {percent(wounded) !== percent(hit) &&
              t("odds.friend-wounded", { chance: percent(wounded) })}
          </span>
        </p>
      ) : (
        <p className={styles.safe}>
          <Icon name="armor" /> {say("attack.safe")}
        </p>
      )}
    </>
  );
}

/** An attack's odds and whom it may hit, with the other ways to make it. */
export function AttackBox({ offer }: { offer: AttackOffer }) {
  const { t } = useTranslation("controls");
  const { t: advise } = useTranslation("advice");
  const { view, play } = useTable();
  const { answer, roll, prospect, endangers = [] } = offer;
  const { counsel: odds, fresh } = useAttackOdds(answer);
  const { came } = useStory(answer.at);
  const trying = useTrying();
  const futile = prospect && total(prospect.reaches) === 0;
  const range = odds?.sight[answer.at];
  const title = t(`attack.title.${answer.kind}`, { zone: zoneNumber(view, answer.at) });
  const go = endangers.length > 0 ? t("attack.anyway") : t(`attack.go.${answer.kind}`);
  return (
    <section
      className={styles.box}
      aria-label={title}
      aria-busy={!fresh}
      data-attack={answer.at}
      data-coach="attack"
    >
      <header>
        <h2>{title}</h2>
        <small>
          {t("priced", {
            deed: costWords(offer),
            cost: t("attack.left", { left: view.turn?.actions }),
          })}
          <br />
          {range ? t("attack.sight", { range }) : null}
        </small>
      </header>
      <AttackWays attack={answer} />
      <KillOdds odds={odds} roll={roll} />
      {prospect?.blind && <Blindness night={prospect.blind === "night"} />}
      <AttackTargets zone={answer.at} offer={offer} first={odds?.first} />
      {answer.also_at && <AttackTargets zone={answer.also_at} offer={offer} />}
      {came.length > 0 && <small data-story>{came.join(" ")}</small>}
      <footer>
        {answer.also_at && <p>{t("attack.second-zone")}</p>}
        <Risks friends={endangers} odds={odds} />
        <Button data-do="back" onClick={() => select()}>
          {t("back")}
        </Button>
        <Button
          tone={futile || trying ? "quiet" : "red"}
          data-do="attack"
          disabled={trying}
          onClick={() => play(answer)}
        >
          <CardIcon card={answer.card} />
          {trying ? advise("trial.no-dice") : go}
        </Button>
      </footer>
    </section>
  );
}
