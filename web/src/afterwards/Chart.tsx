import { useTranslation } from "react-i18next";
import type { RoundEnd } from "../protocol/types";
import styles from "./Chart.module.css";

const WIDTH = 340;
const STRIP = 77;
/** Of a strip's height, what its title and the figure over its tallest bar leave. */
const TALLEST = 42;
const MOST_LABELS = 16;
const SERIES = ["zombies", "xp"] as const;
const REWOUND = "↺";

/** Zombies and experience as each round ended, one over the other, since their scales differ. */
export function Chart({ rounds }: { rounds: readonly RoundEnd[] }) {
  const { t } = useTranslation("afterwards");
  const step = WIDTH / rounds.length;
  const middle = (place: number) => (place + 0.5) * step;
  const bar = Math.min(step * 0.72, 28);
  const every = Math.ceil(rounds.length / MOST_LABELS);
  const labelled = (place: number) => (rounds.length - 1 - place) % every === 0;
  const rewinds = rounds.reduce((sum, round) => sum + round.rewinds, 0);
  const foot = STRIP * SERIES.length;
  return (
    <figure className={styles.chart}>
      <svg aria-hidden viewBox={`0 0 ${WIDTH} ${foot + (rewinds > 0 ? 30 : 16)}`}>
        {SERIES.map((series, row) => {
          const most = Math.max(1, ...rounds.map((round) => round[series]));
          return (
            <g key={series} data-series={series} transform={`translate(0 ${(row + 1) * STRIP})`}>
              <text y={18 - STRIP} className={styles.title}>
                {t(`chart.${series}`)}
              </text>
              {rounds.map((round, place) => {
                const height = (round[series] / most) * TALLEST;
                return (
                  <g key={round.round} transform={`translate(${middle(place)} ${-height})`}>
                    <rect x={-bar / 2} width={bar} height={height} rx={1.5} />
                    {labelled(place) && <text y={-3}>{round[series]}</text>}
                  </g>
                );
              })}
              <line x2={WIDTH} />
            </g>
          );
        })}
        {rounds.map(({ round, rewinds }, place) => (
          <g key={round} transform={`translate(${middle(place)} ${foot})`} className={styles.axis}>
            {labelled(place) && <text y={13}>{place === 0 ? t("chart.opening") : round}</text>}
            {rewinds > 0 && (
              <text y={27} className={styles.rewound}>
                {REWOUND}
              </text>
            )}
          </g>
        ))}
      </svg>
      <Figures rounds={rounds} />
      {rewinds > 0 && (
        <figcaption>
          <b aria-hidden>{REWOUND}</b> {t("chart.rewound", { count: rewinds })}
        </figcaption>
      )}
    </figure>
  );
}

/** The same for a screen reader. */
function Figures({ rounds }: { rounds: readonly RoundEnd[] }) {
  const { t } = useTranslation("afterwards");
  const columns = [...SERIES, "rewinds"] as const;
  return (
    <div className="visually-hidden">
      <table aria-label={t("chart.title")}>
        <thead>
          <tr>
            {(["round", ...columns] as const).map((column) => (
              <th key={column} scope="col">
                {t(`chart.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((round, place) => (
            <tr key={round.round}>
              <th scope="row">{place === 0 ? t("chart.opening") : round.round}</th>
              {columns.map((column) => (
                <td key={column}>{round[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
