import { create } from "zustand";
import { recall, remember } from "../app/storage";
import { useRoom } from "../connection";
import { type Preview, usePreview } from "../controls/preview";
import type { Forecast } from "../protocol/types";
import { useTable } from "../table/context";
import { useCounsel } from "./useCounsel";

/** One switch, that remembers apart how it stood on my Turns and on others'. */
const useWanted = create(() => ({
  mine: recall("forecast.mine") !== false,
  others: recall("forecast.others") === true,
}));

export function useForecastSwitch() {
  const allowed = useRoom(({ room }) => room.settings.forecast);
  const { view, prompt } = useTable();
  const turn = prompt ? "mine" : "others";
  const on = useWanted((wanted) => wanted[turn]);
  return {
    allowed: allowed && view.status === "playing",
    on,
    /** The horde is at rest, so that there is something to foretell. */
    due: view.phase === "players",
    turn,
    set(wanted: boolean) {
      remember(`forecast.${turn}`, wanted);
      useWanted.setState({ [turn]: wanted });
    },
  } as const;
}

/** What the horde will do, after whatever the player is lining up. */
export function useForecast(): { forecast?: Forecast; preview?: Preview; fresh: boolean } {
  const { allowed, on, due } = useForecastSwitch();
  const { question } = useTable().view;
  const preview = usePreview();
  const { counsel, fresh } = useCounsel(
    "forecast",
    allowed && on && due
      ? { query: "forecast", after: preview?.moves, attack: preview?.attack }
      : undefined,
    // In the middle of an Action the last forecast stands.
    question?.ask !== "action",
  );
  return { forecast: counsel, preview, fresh };
}

/** Whether ending this Turn, the round's last, would hand the horde the quest. */
export function useFatalEnd(): boolean {
  const { view } = useTable();
  const { forecast, preview } = useForecast();
  const last = Object.values(view.survivors).every(({ status }) => status !== "waiting");
  return last && !preview && forecast?.loses !== undefined;
}
