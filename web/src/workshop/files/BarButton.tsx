import type { ComponentProps, ComponentType, SVGProps } from "react";
import { Button } from "../../ui";
import styles from "./Files.module.css";

interface Props extends ComponentProps<typeof Button> {
  icon: ComponentType<SVGProps<SVGSVGElement>>;
  label: string;
  /** Its words show too, where the bar has room. */
  worded?: boolean;
}

export function BarButton({ icon: Icon, label, worded, ...rest }: Props) {
  return (
    <Button size="small" aria-label={label} title={label} className={styles.button} {...rest}>
      <Icon aria-hidden />
      {worded && <span>{label}</span>}
    </Button>
  );
}
