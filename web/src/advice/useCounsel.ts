import { useEffect, useState } from "react";
import { useRoom, useRoomActions } from "../connection";
import type { Attack, Counsel, Query, Reason, View } from "../protocol/types";
import { useTrial } from "./trial";

export type CounselOf<Tag extends Counsel["counsel"]> = Extract<Counsel, { counsel: Tag }>;

/** By position, so that the parts of the screen that want the same advice ask for it once. */
const asked = new WeakMap<View, Map<string, Promise<Counsel | undefined>>>();

interface Reply<Tag extends Counsel["counsel"]> {
  counsel?: CounselOf<Tag>;
  /** Otherwise it answers an earlier query, and only keeps the screen from blinking. */
  fresh: boolean;
}

/** The server's answer about the position on screen, which may be one that is being tried out. */
export function useCounsel<Tag extends Counsel["counsel"]>(
  tag: Tag,
  query: Query | undefined,
  paused = false,
): Reply<Tag> {
  const view = useRoom((room) => room.view);
  const live = useRoom((room) => room.link === "live" && !room.busy) && !paused;
  const { consult } = useRoomActions();
  const { who, steps } = useTrial();
  const after = [...steps.flat(), ...(query?.after ?? [])];
  const key =
    query && JSON.stringify({ ...query, trying: who, after: after.length ? after : undefined });
  const [last, setLast] = useState<{ key: string; view: View; counsel?: Counsel }>();

  useEffect(() => {
    if (!key || !view) return setLast(undefined);
    if (!live) return;
    const known = asked.get(view) ?? new Map<string, Promise<Counsel | undefined>>();
    const reply = known.get(key) ?? consult(JSON.parse(key));
    asked.set(view, known.set(key, reply));
    let wanted = true;
    void reply.then((counsel) => {
      if (!counsel) known.delete(key);
      if (wanted) setLast({ key, view, counsel });
    });
    return () => {
      wanted = false;
    };
  }, [key, view, live, consult]);

  const counsel = key && last?.counsel?.counsel === tag ? last.counsel : undefined;
  return {
    counsel: counsel as CounselOf<Tag> | undefined,
    fresh: last?.key === key && last?.view === view,
  };
}

export function useAttackOdds(answer: Attack | undefined) {
  return useCounsel("attack-odds", answer && { query: "odds", answer });
}

/** Why the acting Survivor cannot use each thing whose name begins with `about`. */
export function useObstacles(about: string | undefined): Partial<Record<string, Reason>> {
  const { counsel, fresh } = useCounsel(
    "obstacles",
    about ? { query: "obstacles", about } : undefined,
  );
  return (fresh && counsel?.barred) || {};
}
