import { survivorColor } from "../art";
import { useContent } from "../i18n/content";

export function SurvivorName({ who }: { who: string }) {
  return <b style={{ color: survivorColor(who) }}>{useContent().survivor(who).name}</b>;
}
