import { useTranslation } from "react-i18next";
import { variables } from "../../art";
import { useCatalog } from "../../connection";
import { useWords } from "../../i18n";
import { Section } from "../../ui";
import { type Figures, interval, percent } from "./figures";
import styles from "./Trials.module.css";

const OWN = "";

/** The draft, in its place among its rule set's quests, from the easiest down. */
export function Comparison({ rules, figures }: { rules: string; figures?: Figures }) {
  const { t } = useTranslation("workshop-trials");
  const words = useWords();
  const builtIn = useCatalog().quests.flatMap(({ id, name, measured, ...quest }) =>
    measured && quest.rules === rules ? [{ id, name: words(name), ...measured }] : [],
  );
  const own = figures && {
    ...figures,
    id: OWN,
    name: t("beside.yours"),
    rounds: figures.won?.median,
  };
  const rows = (own ? [own, ...builtIn] : builtIn).sort(
    (one, other) => other.wins / other.games - one.wins / one.games,
  );
  return (
    <Section title={t("beside.title")}>
      <table className={styles.beside}>
        <thead>
          <tr>
            <th scope="col">{t("beside.quest")}</th>
            <th scope="col" colSpan={2}>
              {t("beside.wins")}
            </th>
            <th scope="col">{t("beside.rounds")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, wins, games, rounds }) => {
            const [low, high] = interval(wins, games);
            const likely = t("interval", { low: percent(low), high: percent(high) });
            return (
              <tr key={id} aria-current={id === OWN}>
                <th scope="row">{name}</th>
                <td className={styles.scale}>
                  <span
                    role="img"
                    aria-label={likely}
                    title={likely}
                    style={variables({ "--low": low, "--high": high, "--rate": wins / games })}
                  />
                </td>
                <td>{percent(wins / games)}%</td>
                <td>{rounds ?? "—"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Section>
  );
}
