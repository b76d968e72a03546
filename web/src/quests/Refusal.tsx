import { type ComponentProps, useEffect, useRef } from "react";
import styles from "./ChangeQuest.module.css";

/** Why a file or a link gave no quest. On a phone it would appear below the fold. */
export function Refusal(props: Pick<ComponentProps<"div">, "id" | "children">) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return <div ref={box} role="alert" className={styles.refused} {...props} />;
}
