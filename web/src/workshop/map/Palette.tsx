import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import Select from "~icons/game-icons/arrow-cursor";
import Wall from "~icons/game-icons/brick-wall";
import Erase from "~icons/game-icons/broom";
import Opening from "~icons/game-icons/dolmen";
import Room from "~icons/game-icons/house";
import Join from "~icons/game-icons/linked-rings";
import Block from "~icons/game-icons/move";
import Loot from "~icons/game-icons/open-treasure-chest";
import Split from "~icons/game-icons/scissors";
import Sight from "~icons/game-icons/semi-closed-eye";
import Street from "~icons/game-icons/stone-path";
import { Icon, ZombieIcon } from "../../art";
import { takeTool } from "./hand";
import styles from "./Palette.module.css";
import { GROUPS, TOOLS, type ToolName } from "./tools";

const PICTURES: Record<ToolName, ReactNode> = {
  select: <Select />,
  block: <Block />,
  sight: <Sight />,
  street: <Street />,
  room: <Room />,
  join: <Join />,
  split: <Split />,
  erase: <Erase />,
  wall: <Wall />,
  opening: <Opening />,
  door: <Icon name="door" />,
  vault: <Icon name="vault" />,
  start: <Icon name="start" />,
  exit: <Icon name="exit" />,
  spawn: <Icon name="spawn" />,
  objective: <Icon name="objective" />,
  zombie: <ZombieIcon kind="walker" />,
  loot: <Loot />,
  dark: <Icon name="dark" />,
  companion: <Icon name="escort" />,
};
const GROUP_NAMES = Object.keys(GROUPS) as (keyof typeof GROUPS)[];

export function Palette({ tools, held }: { tools: readonly ToolName[]; held: ToolName }) {
  const { t } = useTranslation("workshop-map");
  const name = useId();
  return (
    <div role="radiogroup" aria-label={t("tools")} className={styles.palette}>
      {GROUP_NAMES.map((group) => (
        <div key={group} className={styles.group}>
          <span aria-hidden className={styles.heading}>
            {t(`groups.${group}`)}
          </span>
          {GROUPS[group]
            .filter((tool) => tools.includes(tool))
            .map((tool) => (
              <label key={tool} className={styles.tool} title={t(`tool.${tool}.hint`)}>
                <input
                  type="radio"
                  name={name}
                  value={tool}
                  checked={tool === held}
                  aria-keyshortcuts={TOOLS[tool].letter}
                  onChange={() => takeTool(tool)}
                />
                <i aria-hidden>{PICTURES[tool]}</i>
                {t(`tool.${tool}.name`)}
                <kbd aria-hidden>{TOOLS[tool].letter}</kbd>
              </label>
            ))}
        </div>
      ))}
    </div>
  );
}
