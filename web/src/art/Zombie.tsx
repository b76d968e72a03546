import clsx from "clsx";
import { length, type Sized, variables } from "./style";
import styles from "./tokens.module.css";
import { breedOf } from "./zombies";

const HEXAGON = "M50 2 92 26V74L50 98 8 74V26Z";
const LAYER_DEPTHS = [0, 7, 14];

export function ZombieIcon({ kind, className }: { kind: string; className?: string }) {
  const { Figure } = breedOf(kind);
  return <Figure aria-hidden className={className} />;
}

interface Props extends Sized {
  kind: string;
  count?: number;
}

/** A stack of hexes, up to three deep, with its count once there are several. */
export function ZombieToken({ kind, count = 1, size, className }: Props) {
  const { Figure, color } = breedOf(kind);
  const layers = LAYER_DEPTHS.slice(0, count).reverse();
  return (
    <span
      aria-hidden
      className={clsx(styles.zombie, className)}
      style={variables({ "--size": length(size), "--tint": color })}
    >
      <svg viewBox="0 0 100 100" aria-hidden>
        <path
          className={styles.shade}
          d={HEXAGON}
          transform={`translate(1 ${layers.length * 7})`}
        />
        {layers.map((depth) => (
          <path
            key={depth}
            className={styles.hex}
            d={HEXAGON}
            transform={`translate(0 ${depth})`}
          />
        ))}
        <path className={styles.sheen} d="M50 6 88 28V42Q50 52 12 42V28Z" />
        <Figure x={20} y={19} width={60} height={60} />
      </svg>
      {count > 1 && <b className={styles.count}>{count}</b>}
    </span>
  );
}
