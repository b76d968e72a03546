import { type RefObject, useEffect, useId, useMemo } from "react";
import { useTranslation } from "react-i18next";
import Whole from "~icons/game-icons/expand";
import { own } from "../../app/own";
import board from "../../board/Board.module.css";
import { CELL, grow } from "../../board/geometry/shapes";
import { settingOf } from "../../board/setting";
import type { Vocabulary } from "../../protocol/types";
import { useHistory } from "../draft";
import { DeathMarks } from "../trials/DeathMarks";
import { useBlockBox } from "./block";
import styles from "./Desk.module.css";
import { useSketch } from "./editing";
import { type Grip, useHand, usePen } from "./hand";
import { Ghost } from "./layers/Ghost";
import { Grid } from "./layers/Grid";
import { Highlights } from "./layers/Highlights";
import { SightLines } from "./layers/SightLines";
import { Town } from "./layers/Town";
import { type Box, boxAround } from "./model/grid";
import { LARGEST_SIDE } from "./model/plan";
import { Readout } from "./Readout";
import { rectOf, useScene } from "./scene";
import { TOOLS, toolsFor } from "./tools";
import { useCursor } from "./useCursor";
import { useDeskCamera } from "./useDeskCamera";
import { useFraming } from "./useFraming";
import { usePointer } from "./usePointer";
import { useShortcuts } from "./useShortcuts";
import { useSpaceBar } from "./useSpaceBar";
import { useSummons } from "./useSummons";

const ZOOM_STEP = 1.4;
/** What an empty desk shows at the least. */
const FIRST_VIEW: Box = { x: 0, y: 0, width: 6, height: 6 };

/** Every cell that could still be drawn. */
const reachOf = ({ x, y, width, height }: Box): Box => ({
  x: x + width - LARGEST_SIDE,
  y: y + height - LARGEST_SIDE,
  width: 2 * LARGEST_SIDE - width,
  height: 2 * LARGEST_SIDE - height,
});

interface Props {
  grip: Grip;
  box: Vocabulary;
  /** The map's keys work while the focus is in this. */
  editor: RefObject<HTMLElement | null>;
}

/** The surface that the map is drawn on. */
export function Desk({ grip, box, editor }: Props) {
  const { t } = useTranslation("workshop-map");
  const { plan, draft } = useSketch();
  const scene = useScene(plan, draft);
  const { floorplan } = scene;
  const town = useMemo(() => boxAround(plan.cells.keys()), [plan]);
  const reach = useMemo(() => rectOf(reachOf(town)), [town]);
  const opened = useHistory((history) => history.opened);
  const lookout = useHand((hand) => hand.lookout);
  const help = useId();

  const spaceHeld = useSpaceBar();
  const pans = () => spaceHeld.current || TOOLS[grip.tool].takes === "zone";
  const camera = useDeskCamera(reach, pans);
  const zooming = {
    closer: () => camera.zoomBy(ZOOM_STEP),
    further: () => camera.zoomBy(1 / ZOOM_STEP),
    whole: () => camera.show(grow(floorplan?.bounds ?? rectOf(FIRST_VIEW), CELL / 2)),
  };
  useShortcuts(editor, toolsFor(box), zooming);
  useSummons(scene, toolsFor(box), camera);

  useFraming(floorplan, rectOf(town), camera, zooming.whole);
  const block = useBlockBox();
  useEffect(() => {
    if (block) camera.reveal(rectOf(block));
  }, [block, camera]);

  return (
    <div className={styles.desk}>
      <div
        ref={camera.frame}
        role="application"
        aria-label={t("map")}
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys itself
        tabIndex={0}
        className={styles.frame}
        data-takes={TOOLS[grip.tool].takes}
        data-path="plan"
        {...usePointer(scene, grip, camera, pans)}
        {...useCursor(scene, grip, camera)}
      >
        <div ref={camera.world} className={board.world} data-theme={settingOf(draft).theme}>
          <Grid {...reach} />
          {floorplan && <Town key={opened} scene={scene} plan={floorplan} box={box} />}
          {floorplan && lookout && own(floorplan.places, lookout) && (
            <SightLines plan={floorplan} from={lookout} />
          )}
          {floorplan && <DeathMarks plan={floorplan} />}
          <Highlights scene={scene} />
          <Ghost scene={scene} grip={grip} />
        </div>
      </div>
      {!floorplan && <Welcome />}
      <Readout scene={scene} />
      <div className={styles.footer}>
        {floorplan && <b>{t("size", { ...town, most: LARGEST_SIDE })}</b>}
        <span className={styles.mouse}>{t("help.mouse")}</span>
        <span className={styles.touch}>{t("help.touch")}</span>
        <span id={help} className={styles.keys}>
          {t("help.keys")}
        </span>
      </div>
      <div className={styles.zoom}>
        {(["closer", "further", "whole"] as const).map((word) => (
          <button
            key={word}
            type="button"
            aria-label={t(`view.${word}`)}
            title={t(`view.${word}`)}
            onClick={zooming[word]}
          >
            {{ closer: "+", further: "−", whole: <Whole aria-hidden /> }[word]}
          </button>
        ))}
      </div>
    </div>
  );
}

function Welcome() {
  const { t } = useTranslation("workshop-map");
  const drawing = usePen(({ stroke }) => stroke !== undefined);
  return (
    <div className={styles.welcome} hidden={drawing}>
      <span aria-hidden className={styles.demo} />
      <h2>{t("empty.title")}</h2>
      <p>{t("empty.text")}</p>
      <p>{t("empty.other")}</p>
    </div>
  );
}
