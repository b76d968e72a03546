import { RuleLink } from "../reference/RuleLink";
import styles from "./Toasts.module.css";
import { useToasts } from "./toast";

export function Toasts() {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div className={styles.toasts} aria-live="polite">
      {toasts.map(({ text, tone, rule }) => (
        <p key={text} className={styles.toast} data-tone={tone}>
          <span>{text}</span>
          {rule && <RuleLink {...rule} className={styles.rule} />}
        </p>
      ))}
    </div>
  );
}
