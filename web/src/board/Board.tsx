import { type FocusEvent, type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import Closer from "~icons/game-icons/contract";
import Whole from "~icons/game-icons/expand";
import type { View } from "../protocol/types";
import styles from "./Board.module.css";
import { BoardContext } from "./context";
import type { Moment } from "./cues";
import { drawFloorplan } from "./geometry/floorplan";
import { layOut } from "./geometry/layout";
import { around, contains } from "./geometry/shapes";
import { AimLine } from "./layers/AimLine";
import { Banners } from "./layers/Banners";
import { Doors } from "./layers/Doors";
import { Effects } from "./layers/Effects";
import { Lighting } from "./layers/Lighting";
import { Marchers, Pieces } from "./layers/Pieces";
import { Scenery } from "./layers/Scenery";
import { Targets } from "./layers/Targets";
import { ZoneLabels, Zones } from "./layers/Zones";
import type { Aim, Marks, Popover } from "./marks";
import { pixelsFor } from "./scenery/commission";
import { settingOf } from "./setting";
import { useCamera } from "./useCamera";
import { usePing } from "./usePing";
import { Walker } from "./walking/Walker";
import { ZonePopover } from "./ZonePopover";

/** Enough for a close look, and few enough for any phone's canvas. */
const MOST_PIXELS = 2 ** 22;

interface Props {
  view: View;
  marks?: Marks;
  aim?: Aim;
  /** A Zone to light up. */
  highlight?: string;
  /** The Zone to keep in view, if not the acting Survivor's. */
  follow?: string;
  /** This player needs to see that Zone, even if they have panned away from it. */
  urgent?: boolean;
  popover?: Popover;
  /** The whole board is worth seeing. */
  wide?: boolean;
  /** What led to this view. */
  moment?: Moment;
  /** The view lags behind the game that the marks belong to. */
  behind?: boolean;
  /** Lies over the board, and does not pan with it. */
  overlay?: ReactNode;
  /** A click on nothing that is marked. */
  onBackdrop?: () => void;
  /** A long press or a right click on a Zone. */
  onPing?: (zone: string) => void;
  /** Drawn over the pieces, in board units. See `useBoard`. */
  children?: ReactNode;
}

/** The board, filling its parent. It knows no rule: it shows the view and the caller's marks. */
export function Board({
  view,
  marks,
  aim,
  highlight,
  follow,
  popover,
  urgent = false,
  wide = false,
  moment,
  behind,
  overlay,
  onBackdrop,
  onPing,
  children,
}: Props) {
  const { t } = useTranslation("board");
  const plan = useMemo(() => drawFloorplan(view.board), [view.board]);
  const { pieces, banners } = useMemo(() => layOut(plan, view), [plan, view]);
  const [panel, setPanel] = useState<HTMLElement | null>(null);
  const marching = behind && moment?.marches?.length ? moment : undefined;
  const setting = settingOf(view);

  const placeOf = (zone?: string) => (zone === undefined ? undefined : plan.places[zone]);
  const actor = placeOf(view.turn && view.survivors[view.turn.who]?.zone);
  const anchor = placeOf(popover?.zone);
  const camera = useCamera(plan.bounds, {
    subject: (placeOf(follow) ?? actor)?.main,
    urgent,
    wide,
  });
  const home = placeOf(follow) ?? actor ?? placeOf(view.board.start);

  const laid = useMemo(() => ({ plan, pieces }), [plan, pieces]);
  const pinging = usePing((point) => {
    const spot = around(camera.onBoard(point), 0);
    const place = Object.values(plan.places).find(({ cells }) =>
      cells.some((cell) => contains(cell, spot)),
    );
    if (place) onPing?.(place.id);
  });

  function keepFocusInView({ target }: FocusEvent) {
    if (target.matches(":focus-visible")) camera.revealElement(target);
  }

  return (
    <section ref={setPanel} className={styles.board} aria-label={t("board")} data-coach="board">
      {/* biome-ignore lint/a11y: the buttons within take the keyboard; this only hears what misses them */}
      <div
        ref={camera.frame}
        className={styles.frame}
        onClick={onBackdrop}
        onFocus={keepFocusInView}
        {...(onPing && pinging)}
      >
        <div
          ref={camera.world}
          className={styles.world}
          data-theme={setting.theme}
          data-behind={behind || undefined}
        >
          {camera.closest > 0 && (
            <Scenery
              key={view.quest.id}
              {...setting}
              plan={plan}
              pixels={pixelsFor(plan.bounds, camera.closest, MOST_PIXELS)}
              outskirts
            />
          )}
          <Lighting plan={plan} view={view} pieces={pieces} />
          <Zones plan={plan} view={view} marks={marks?.zones} highlight={highlight} />
          <Doors plan={plan} view={view} marks={marks?.doors} />
          <Banners plan={plan} banners={banners} />
          <ZoneLabels plan={plan} view={view} numbers />
          <Pieces plan={plan} pieces={pieces} marks={marks} marches={marching?.marches} />
          {marching && <Marchers moment={marching} plan={plan} pieces={pieces} />}
          <Targets pieces={pieces} marks={marks?.targets} />
          <BoardContext value={laid}>
            {children}
            {home && <Walker view={view} marks={marks} home={home} panel={panel} onPing={onPing} />}
          </BoardContext>
          {aim && <AimLine plan={plan} pieces={pieces} aim={aim} />}
          {moment && <Effects plan={plan} pieces={pieces} moment={moment} />}
          {anchor && (
            <ZonePopover place={anchor} from={actor}>
              {popover?.content}
            </ZonePopover>
          )}
        </div>
      </div>
      <button type="button" className={styles.zoom} onClick={camera.toggle}>
        {camera.fitted ? <Closer aria-hidden /> : <Whole aria-hidden />}
        {t(camera.fitted ? "closer" : "whole")}
      </button>
      {overlay}
    </section>
  );
}
