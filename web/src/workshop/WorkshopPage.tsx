import { useTranslation } from "react-i18next";
import { useRulesWords } from "../i18n";
import "../table/city.css";
import { Verdict } from "./checker/Verdict";
import { useDraft } from "./draft";
import { Opening } from "./files/Opening";
import { Sharing } from "./files/Sharing";
import { GoalsPanel } from "./forms/GoalsPanel";
import { StoryPanel } from "./forms/StoryPanel";
import { useKeeping } from "./keeping";
import { MapEditor } from "./map/MapEditor";
import { useSelectedZone } from "./map/selection";
import { SurvivorsPanel } from "./survivors/SurvivorsPanel";
import { Tabs } from "./Tabs";
import { TopBar } from "./TopBar";
import { TrialsPanel } from "./trials/TrialsPanel";
import styles from "./WorkshopPage.module.css";
import { ZonePanel } from "./zone/ZonePanel";

export function WorkshopPage() {
  const { t } = useTranslation("workshop");
  const rules = useDraft((draft) => draft.rules);
  useRulesWords(rules);
  useKeeping();
  return (
    <div className={styles.page} data-rules={rules}>
      <title>{t("pageTitle")}</title>
      <TopBar opening={<Opening />} sharing={<Sharing />} />
      <main className={styles.desk}>
        <div className={styles.map}>
          <MapEditor />
        </div>
        <div className={styles.column}>
          <Tabs
            zone={<SelectedZone />}
            story={<StoryPanel />}
            goals={<GoalsPanel />}
            survivors={<SurvivorsPanel />}
            trials={<TrialsPanel />}
          />
          <div className={styles.verdict}>
            <Verdict />
          </div>
        </div>
      </main>
    </div>
  );
}

const SelectedZone = () => <ZonePanel zone={useSelectedZone()} />;
