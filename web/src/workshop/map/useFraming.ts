import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Floorplan } from "../../board/geometry/floorplan";
import { contains, overlaps, type Rect } from "../../board/geometry/shapes";
import { useHistory } from "../draft";
import type { Camera } from "./useDeskCamera";

const vaultsOf = (plan?: Floorplan) =>
  Object.values(plan?.places ?? {}).filter(({ kind }) => kind === "vault").length;

/** The view stays put under the hand, and moves only when the map would otherwise be missed. */
export function useFraming(
  plan: Floorplan | undefined,
  town: Rect,
  camera: Camera,
  fit: () => void,
) {
  const showWhole = useEffectEvent(fit);
  const opened = useHistory((history) => history.opened);
  useLayoutEffect(() => showWhole(), [opened]);

  // An undo may bring back a map that lies elsewhere.
  useLayoutEffect(() => {
    const seen = camera.inView();
    if (plan && seen && !overlaps(seen, plan.bounds)) showWhole();
  }, [plan, camera]);

  // A new vault lies beside the town. Whoever works on a corner of a large one is left there.
  const vaults = vaultsOf(plan);
  const showVaults = useEffectEvent(() => {
    const seen = camera.inView();
    if (plan && seen && vaults > 0 && contains(seen, town)) camera.reveal(plan.bounds);
  });
  useEffect(() => showVaults(), [vaults]);

  // A phone's keyboard and address bar change only the height.
  const last = useRef({ window: 0, width: 0, height: 0 });
  const refit = useEffectEvent(({ clientWidth: width, clientHeight: height }: Element) => {
    const [was, seen] = [last.current, camera.inView()];
    last.current = { window: innerWidth, width, height };
    if (!seen || !was.window || was.window === innerWidth) return;
    const scale = seen.width / width;
    const before = { ...seen, width: was.width * scale, height: was.height * scale };
    if (!plan || contains(before, town)) showWhole();
    else camera.show(before);
  });
  useEffect(() => {
    const sizes = new ResizeObserver(([entry]) => entry && refit(entry.target));
    if (camera.frame.current) sizes.observe(camera.frame.current);
    return () => sizes.disconnect();
  }, [camera]);
}
