import { useTranslation } from "react-i18next";
import type { RoomSettings as Settings } from "../protocol/types";
import { Choice } from "./Choice";
import { Option, Toggle } from "./Option";
import { useSeats } from "./useSeats";

const SWITCHES = ["forecast", "onlookers", "locked"] as const;
const PACES = ["slow", "steady", "fast"] as const;

export function RoomSettings() {
  const { t } = useTranslation("seats");
  const { room, seated, isHost, send } = useSeats();
  const configure = (change: Partial<Settings>) =>
    send({ op: "configure", settings: { ...room.settings, ...change } });
  return (
    <>
      {SWITCHES.map((name) => (
        <Toggle
          key={name}
          name={t(`settings.${name}`)}
          hint={t(`settings.${name}Hint`)}
          on={room.settings[name]}
          onChange={(on) => configure({ [name]: on })}
        />
      ))}
      {seated.some(({ role }) => role === "bot") && (
        <Option name={t("settings.pace")}>
          <Choice
            label={t("settings.pace")}
            among={PACES}
            chosen={room.settings.bot_pace}
            disabled={!isHost}
            nameOf={(pace) => t(`settings.${pace}`)}
            onChoose={(pace) => configure({ bot_pace: pace })}
          />
        </Option>
      )}
    </>
  );
}
