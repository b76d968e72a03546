import clsx from "clsx";
import { useEffect, useMemo, useRef, useState } from "react";
import { variables } from "../art";
import type { View } from "../protocol/types";
import styles from "./Board.module.css";
import { drawFloorplan } from "./geometry/floorplan";
import { layOut } from "./geometry/layout";
import { enclose, grow, middle, type Size } from "./geometry/shapes";
import { Banners } from "./layers/Banners";
import { Doors } from "./layers/Doors";
import { Lighting } from "./layers/Lighting";
import { Pieces } from "./layers/Pieces";
import { Scenery } from "./layers/Scenery";
import { ZoneLabels } from "./layers/Zones";
import { pixelsFor } from "./scenery/commission";
import { settingOf } from "./setting";

const MOST_PIXELS = 2 ** 21;

interface Props {
  view: View;
  /** The scenery alone; with the doors, Spawn tokens and Objectives; or with the figures too. */
  detail?: "scenery" | "marks" | "tokens";
  fit?: "contain" | "cover";
  className?: string;
}

/** A still picture of a board, filling its parent. It is painted once it scrolls into view. */
export function MapPreview({ view, detail = "scenery", fit = "contain", className }: Props) {
  const [frame, size] = useSizeOnceSeen();
  const plan = useMemo(() => drawFloorplan(view.board), [view.board]);
  const { pieces, banners } = useMemo(
    () => layOut(plan, detail === "tokens" ? view : { ...view, survivors: {}, zombies: {} }),
    [plan, view, detail],
  );
  const setting = settingOf(view);
  const town = Object.values(plan.places).flatMap((p) => (p.kind === "vault" ? [] : p.cells));
  const shown = detail === "marks" ? plan.bounds : grow(enclose(town), 10);
  const { x, y } = middle(shown);
  const choose = fit === "cover" ? Math.max : Math.min;
  const zoom = size ? choose(size.width / shown.width, size.height / shown.height) : 0;
  return (
    <div ref={frame} aria-hidden className={clsx(styles.preview, className)}>
      {zoom > 0 && (
        <div
          className={styles.world}
          data-theme={setting.theme}
          style={{
            transform: `scale(${zoom}) translate(${-x}px, ${-y}px)`,
            ...variables({ "--zoom": zoom }),
          }}
        >
          <Scenery
            key={view.quest.id}
            {...setting}
            plan={plan}
            pixels={pixelsFor(plan.bounds, zoom, MOST_PIXELS)}
          />
          <Lighting plan={plan} view={view} pieces={pieces} plain={detail === "scenery"} />
          {detail !== "scenery" && (
            <>
              <Doors plan={plan} view={view} />
              <Banners plan={plan} banners={banners} />
              <Pieces plan={plan} pieces={pieces} />
            </>
          )}
          {detail === "marks" && <ZoneLabels plan={plan} view={view} numbers={false} />}
        </div>
      )}
    </div>
  );
}

function useSizeOnceSeen() {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const sizes = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    const sightings = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) sizes.observe(element);
    });
    sightings.observe(element);
    return () => {
      sightings.disconnect();
      sizes.disconnect();
    };
  }, []);
  return [frame, size] as const;
}
