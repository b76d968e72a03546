import { useTranslation } from "react-i18next";
import { useSelection } from "../controls/selection";
import { useContent } from "../i18n/content";
import { region } from "../keyboard/focus";
import { useIsOnlooker } from "../seats";
import { type TableState, useTable } from "../table/context";
import { usePhone } from "../table/useWidth";
import { Heading, Panel } from "../ui";
import { Actions, ActionsLeft } from "./Actions";
import styles from "./Dashboard.module.css";
import { Gear, PocketGear } from "./Gear";
import { Identity } from "./Identity";
import { Skills } from "./Skills";

/** Whom I am asked about, else the first of my own still in play, else whoever acts. */
function obvious({ view, playerOf, prompt }: TableState): string | undefined {
  const { question, turn, survivors } = view;
  if (prompt && question && "who" in question) return question.who;
  const mine = view.players.flat().filter((who) => playerOf(who)?.me);
  return mine.find((who) => survivors[who]?.zone) ?? turn?.who ?? mine[0] ?? view.players[0]?.[0];
}

export function useShownSurvivor(): string | undefined {
  const table = useTable();
  return useSelection((selection) => selection.inspected) ?? obvious(table);
}

export function Dashboard() {
  const { t } = useTranslation("dashboard");
  const c = useContent();
  const table = useTable();
  const { survivors, turn } = table.view;
  const onlooker = useIsOnlooker();
  const phone = usePhone();
  const who = useShownSurvivor();
  const survivor = survivors[who ?? ""];
  if (!who || !survivor) return null;
  const own = !turn || turn.who === who;
  return (
    <Panel
      className={styles.dashboard}
      aria-label={t("title")}
      data-dashboard={who}
      {...region("dashboard")}
    >
      <div className={styles.self}>
        <Identity who={who} survivor={survivor} />
        {phone && own && <ActionsLeft />}
        <Skills who={who} brief={phone && who === obvious(table)} />
      </div>
      {phone ? <PocketGear key={who} who={who} /> : <Gear who={who} />}
      <div className={styles.turn}>
        {!phone && (
          <>
            <Heading>
              {own ? t("actions-left") : t("actions-of", { who: c.survivor(turn.who).name })}
            </Heading>
            <ActionsLeft />
          </>
        )}
        {!onlooker && <Actions />}
      </div>
    </Panel>
  );
}
