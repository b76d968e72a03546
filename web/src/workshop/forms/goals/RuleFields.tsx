import { useTranslation } from "react-i18next";
import { ObjectiveToken } from "../../../art";
import type { SpecialRule } from "../../../protocol/types";
import type { Path } from "../../spotlight";
import { useVocabulary } from "../../vocabulary";
import { ChipField, ChipsField, cardOption, put, Segments, zombieOption } from "../fields";

const COLORS = ["any", "red", "blue", "green"] as const;

interface Props {
  rule: Exclude<SpecialRule, { rule: "no-deaths" }>;
  path: Path;
}

export function RuleFields({ rule, path }: Props) {
  const { t } = useTranslation("workshop-forms");
  const { cards, zombies, read_as } = useVocabulary();
  const key = (name: "zombie" | "zombies" | "means" | "card" | "cards" | "color") => ({
    path: [...path, name],
    label: t(`key.${name}`),
  });
  const kinds = { among: Object.keys(zombies), optionOf: zombieOption };

  if (rule.rule === "set-aside") {
    return (
      <>
        <ChipsField {...key("zombies")} {...kinds} values={rule.zombies} />
        <ChipsField
          {...key("cards")}
          among={cards.set_aside}
          optionOf={cardOption}
          values={rule.cards}
        />
      </>
    );
  }
  if (rule.rule === "read-as") {
    return (
      <>
        <ChipField
          {...key("zombie")}
          {...kinds}
          among={read_as}
          label={t("key.printed")}
          value={rule.zombie}
        />
        <ChipField {...key("means")} {...kinds} among={read_as} value={rule.means} />
      </>
    );
  }
  return (
    <>
      <Segments
        {...key("color")}
        among={COLORS}
        value={rule.color}
        usual="any"
        nameOf={(color) => (
          <>
            {color !== "any" && <ObjectiveToken color={color} size={16} />}
            {t(`color.${color}`)}
          </>
        )}
      />
      {rule.rule === "objective-summons" && (
        <ChipsField
          {...key("zombies")}
          {...kinds}
          values={rule.zombies}
          onChange={(ids) => put([...path, "zombies"], ids)}
        />
      )}
      {rule.rule === "objective-gives" && (
        <ChipField
          {...key("card")}
          among={cards.gives}
          optionOf={cardOption}
          value={rule.card}
          none={t("rules.anyArtifact")}
        />
      )}
    </>
  );
}
