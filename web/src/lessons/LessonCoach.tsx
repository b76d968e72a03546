import { Suspense } from "react";
import { useCatalog, useRoom } from "../connection";
import { lazyWorded } from "../i18n";

const Coach = lazyWorded(["lessons"], async () => (await import("./Coach")).Coach);

/** Guides the player while the room's game is a lesson. */
export function LessonCoach() {
  const quest = useRoom(({ view }) => view?.quest.id);
  const isLesson = useCatalog().lessons.some(({ id }) => id === quest);
  return <Suspense>{isLesson && <Coach />}</Suspense>;
}
