import { useTranslation } from "react-i18next";
import { useRoom } from "../connection";
import type { ChronicleEntry, Motive } from "../protocol/types";
import { useTable } from "../table/context";
import { zoneNumber } from "../table/words";
import { groupsOf } from "./groups";
import { useForecast } from "./useForecast";
import { flightWords, motiveFor, motiveWords, wayWords } from "./words";

/** Why the Zombies that last walked into a Zone, in this round or the one before, went there. */
export function whyThere(chronicle: readonly ChronicleEntry[], zone: string): Motive[] {
  const events = chronicle.flatMap((entry) => entry.events);
  const began = events.findLastIndex((e) => e.event === "phase-began" && e.phase === "activation");
  const into = events
    .slice(Math.max(began, 0))
    .filter((event) => event.event === "zombies-moved")
    .findLast(({ marches }) => marches.some(({ to }) => to === zone));
  const motives = into?.marches
    .filter(({ to }) => to === zone)
    .flatMap(({ origin, kind }) => motiveFor(into.motives, origin, kind) ?? []);
  return [...new Set(motives)];
}

/** What a tapped group has to say: why it came, and with the forecast on, where it goes next. */
export function useStory(zone: string): { came: string[]; next: string[] } {
  const { t } = useTranslation("advice");
  const { view } = useTable();
  const chronicle = useRoom((room) => room.chronicle);
  const { forecast } = useForecast();
  const groups = forecast ? groupsOf(forecast, view) : [];
  return {
    came: whyThere(chronicle, zone).map((motive) =>
      t("story.came", { zone: zoneNumber(view, motive.origin), why: motiveWords(motive, view) }),
    ),
    next: [
      ...groups
        .filter(({ motive }) => motive.origin === zone && motive.cause !== "exit")
        .map((group) =>
          t("story.next", { way: wayWords(group, view), why: motiveWords(group.motive, view) }),
        ),
      ...(forecast?.flights ?? [])
        .filter((flight) => flight.zone === zone)
        .map((flight) => flightWords(flight, view)),
    ],
  };
}
