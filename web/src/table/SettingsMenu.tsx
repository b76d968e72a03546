import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import House from "~icons/game-icons/house";
import Keyboard from "~icons/game-icons/keyboard";
import Knapsack from "~icons/game-icons/knapsack";
import Scroll from "~icons/game-icons/scroll-unfurled";
import { ReportRuling } from "../afterwards/ReportRuling";
import { CallSettingsButton } from "../call";
import { PaceSetting } from "../film";
import { RulesButton } from "../reference";
import { SoundSetting } from "../sound";
import { Dialog, LanguageSwitch, Setting } from "../ui";
import { openDialog, useDialog } from "./dialogs";
import { RoomDialog } from "./RoomDialog";
import styles from "./SettingsMenu.module.css";
import { usePhone } from "./useWidth";

function Entry(props: ComponentProps<"button">) {
  return <button type="button" className={styles.entry} aria-haspopup="dialog" {...props} />;
}

/** This player's own settings, and on a phone all that its top bar has no room for. */
export function SettingsMenu() {
  const { t } = useTranslation("table");
  const { t: ui } = useTranslation("ui");
  const { t: keys } = useTranslation("keys");
  const phone = usePhone();
  return (
    <Dialog title={t("top.menu")} {...useDialog("settings")}>
      <div className={styles.entries}>
        <Entry onClick={() => openDialog("quest")}>
          <Scroll aria-hidden /> {t("quest.open")}
        </Entry>
        {phone && (
          <>
            <Entry onClick={() => openDialog("gear")}>
              <Knapsack aria-hidden /> {t("gear")}
            </Entry>
            <CallSettingsButton className={styles.entry} />
            <RulesButton className={styles.entry} />
            <RoomDialog
              trigger={
                <Entry>
                  <House aria-hidden /> {t("top.room")}
                </Entry>
              }
            />
          </>
        )}
        <Entry data-keys onClick={() => openDialog("keys")}>
          <Keyboard aria-hidden /> {keys("title")}
        </Entry>
        <ReportRuling className={styles.entry} />
      </div>
      <Setting label={ui("language")}>
        <LanguageSwitch />
      </Setting>
      <PaceSetting />
      <SoundSetting />
    </Dialog>
  );
}
