import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { useContent } from "../../i18n/content";
import { Button, Dialog } from "../../ui";
import { cardOption, type Option, Options, Toggle } from "../forms/fields";
import styles from "./survivors.module.css";
import { THEME_NAMES, THEMES, type Theme, themeOf } from "./themes";

export function SkillIcon({ skill }: { skill: string }) {
  const { Picture } = THEMES[themeOf(skill) ?? "actions"];
  return <Picture aria-hidden />;
}

function Themes({ chosen, onChoose }: { chosen?: Theme; onChoose: (theme?: Theme) => void }) {
  const { t } = useTranslation("workshop-forms");
  return (
    <div className={styles.themes}>
      {THEME_NAMES.map((theme) => {
        const { Picture } = THEMES[theme];
        return (
          <Toggle
            key={theme}
            on={theme === chosen}
            onChange={(on) => onChoose(on ? theme : undefined)}
          >
            <Picture aria-hidden /> {t(`theme.${theme}`)}
          </Toggle>
        );
      })}
    </div>
  );
}

interface Props {
  title: string;
  among: readonly string[];
  /** The rule set's skills as printed, where `*` stands for a card. */
  printed: readonly string[];
  onPick: (skill: string) => void;
  children: ReactElement;
}

/** A skill that is about a card is listed once, and then asks for the card. */
export function SkillPicker({ title, among, printed, onPick, children }: Props) {
  const { t } = useTranslation("workshop-forms");
  const c = useContent();
  const [open, setOpen] = useState(false);
  const [family, setFamily] = useState<string>();
  const [theme, setTheme] = useState<Theme>();

  function show(shown: boolean): void {
    setOpen(shown);
    setFamily(undefined);
    setTheme(undefined);
  }

  function pick(skill: string): void {
    if (skill.endsWith("*")) {
      setFamily(skill);
    } else {
      show(false);
      onPick(skill);
    }
  }

  function listedAs(skill: string): string {
    const general = skill.replace(/:.*/, ":*");
    return printed.includes(general) ? general : skill;
  }

  const options = (): Option[] =>
    family
      ? among
          .filter((skill) => listedAs(skill) === family)
          .map((id) => ({ ...cardOption(id.replace(/.*:/, "")), id }))
      : [...new Set(among.map(listedAs))]
          .filter((id) => !theme || themeOf(id) === theme)
          .map((id) => ({ id, ...c.skill(id), picture: <SkillIcon skill={id} /> }))
          .sort((one, other) => one.name.localeCompare(other.name));

  return (
    <Dialog
      wide
      className={styles.skillPicker}
      title={family ? c.skill(family).name : title}
      trigger={children}
      open={open}
      onOpenChange={show}
    >
      {family ? (
        <Button size="small" className={styles.back} onClick={() => setFamily(undefined)}>
          {t("survivors.allSkills")}
        </Button>
      ) : (
        <Themes chosen={theme} onChoose={setTheme} />
      )}
      {open && <Options key={family} options={options()} onPick={pick} />}
    </Dialog>
  );
}
