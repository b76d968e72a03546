import { Suspense } from "react";
import { useCatalog, useIsHost, useRoom } from "../connection";
import { lazyWorded } from "../i18n";

const Coach = lazyWorded(["lessons"], async () => (await import("./Coach")).Coach);

/** Guides the host while the room's game is a lesson. */
export function LessonCoach() {
  const quest = useRoom(({ view }) => view?.quest.id);
  const isLesson = useCatalog().lessons.some(({ id }) => id === quest);
  const isPupil = useIsHost();
  return <Suspense>{isLesson && isPupil && <Coach />}</Suspense>;
}
