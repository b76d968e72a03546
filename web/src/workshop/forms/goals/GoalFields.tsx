import { useTranslation } from "react-i18next";
import { useContent } from "../../../i18n/content";
import type { Goal, Level } from "../../../protocol/types";
import { Switch } from "../../../ui";
import { useDraft } from "../../draft";
import type { Path } from "../../spotlight";
import { useVocabulary } from "../../vocabulary";
import {
  ChipField,
  ChipsField,
  Counter,
  cardOption,
  Field,
  NumberField,
  put,
  Segments,
  unless,
  zombieOption,
} from "../fields";
import { ZoneField, ZonesField } from "./ZoneFields";

const LEVELS: readonly Level[] = ["yellow", "orange", "red"];

/** The keys that are this kind of goal's own. */
export function GoalFields({ goal, path }: { goal: Goal; path: Path }) {
  const { t } = useTranslation("workshop-forms");
  const c = useContent();
  const { families, cards, limits } = useVocabulary();
  const objectives = useDraft((draft) => draft.objectives) ?? [];
  const most = limits.count;
  const key = (name: "zone" | "zones" | "count" | "zombie" | "level" | "cards" | "rounds") => ({
    path: [...path, name],
    label: t(`key.${name}`),
  });

  switch (goal.goal) {
    case "exit":
    case "escort":
      return null;
    case "take-objectives":
      return (
        <ZonesField
          {...key("zones")}
          values={goal.zones}
          among={objectives.map(({ at }) => at)}
          none={t("goals.everyObjective")}
        />
      );
    case "take-artifacts":
      return <NumberField {...key("count")} value={goal.count} most={most} />;
    case "kill":
      return (
        <>
          <ChipField
            {...key("zombie")}
            value={goal.zombie}
            among={families}
            optionOf={zombieOption}
          />
          <NumberField {...key("count")} value={goal.count} usual={1} most={most} />
        </>
      );
    case "reach-level":
      return <Segments {...key("level")} value={goal.level} among={LEVELS} nameOf={c.level} />;
    case "gather":
      return (
        <ChipsField
          {...key("cards")}
          values={Object.keys(goal.cards)}
          among={cards.gather}
          optionOf={cardOption}
          beside={(card) => (
            <Counter
              label={c.card(card).name}
              value={goal.cards[card] ?? 1}
              most={most}
              onChange={(count) => put([...path, "cards", card], count, `${path} ${card}`)}
            />
          )}
          onChange={(ids) =>
            put([...path, "cards"], Object.fromEntries(ids.map((id) => [id, goal.cards[id] ?? 1])))
          }
        />
      );
    case "shelter":
    case "corner-spawns":
      return <ZoneField {...key("zone")} value={goal.zone} />;
    case "burn":
      return (
        <>
          <ZoneField {...key("zone")} value={goal.zone} />
          <Field inline path={[...path, "every_spawn"]} label={t("key.every_spawn")}>
            <Switch
              aria-label={t("key.every_spawn")}
              on={Boolean(goal.every_spawn)}
              onChange={(on) => put([...path, "every_spawn"], unless(on, false))}
            />
          </Field>
        </>
      );
    case "hold-out":
      return <NumberField {...key("rounds")} value={goal.rounds} most={most} />;
  }
}
