import { variables } from "../art";
import styles from "./Odds.module.css";
import { percent } from "./words";

const MOST_BARS = 7;

interface Bar {
  from: number;
  to: number;
  chance: number;
}

/** A long spread is cut down by joining its least likely ends. */
export function barsOf(spread: readonly number[], most = MOST_BARS): Bar[] {
  let bars = spread.map((chance, number) => ({ from: number, to: number, chance }));
  while (bars.length > most) {
    const pairs = [bars.slice(0, 2), bars.slice(-2)] as [Bar, Bar][];
    const [low, high] = pairs.map(([one, next]) => ({
      from: one.from,
      to: next.to,
      chance: one.chance + next.chance,
    })) as [Bar, Bar];
    bars = low.chance < high.chance ? [low, ...bars.slice(2)] : [...bars.slice(0, -2), high];
  }
  return bars;
}

interface Props {
  spread: readonly number[];
  label: string;
  /** Words a number or a span of them. */
  name: (span: string, count: number) => string;
}

export function OddsBars({ spread, label, name }: Props) {
  const bars = barsOf(spread);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const roomy = bars.length <= 4;
  return (
    <ol className={styles.bars} aria-label={label}>
      {bars.map(({ from, to, chance }) => {
        const span = from === to ? `${from}` : `${from}–${to}`;
        return (
          <li key={from} data-none={to === 0 || undefined}>
            <small>
              <span className={roomy ? undefined : "visually-hidden"}>{name(span, to)}</span>
              {!roomy && <span aria-hidden>{span}</span>}
            </small>
            <i style={variables({ "--share": `${chance / tallest}` })} />
            <b>{percent(chance, roomy ? 1 : 0)}</b>
          </li>
        );
      })}
    </ol>
  );
}
