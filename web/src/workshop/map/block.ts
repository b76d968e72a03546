/** The block in hand. It floats until it is let go, so it harms nothing that it only passes over. */

import { useMemo } from "react";
import { create } from "zustand";
import { useHistory } from "../draft";
import { changeMap, currentSketch } from "./editing";
import {
  boxAfter,
  freeSpot,
  isFree,
  type Landing,
  mirrored,
  moveBlock,
  pasteBlock,
  turned,
  UPRIGHT,
} from "./model/blocks";
import { type Box, boxAround, cellsIn, inBox, type XY, xy } from "./model/grid";
import type { Sketch } from "./model/sketch";
import { cellsAcross, cellUnder } from "./model/strokes";
import { erase } from "./model/zones";

interface Block {
  landing: Landing;
  /** The map as it was when the block was taken up. */
  under: Sketch;
  /** What it is a copy of. */
  source?: Sketch;
}

const useBlock = create<{ block?: Block }>(() => ({}));
let clipboard: { source: Sketch; from: Box } | undefined;

export const dropBlock = (): void => useBlock.setState({ block: undefined });

// Any other change, an undo too, leaves the block where it lies.
useHistory.subscribe(dropBlock);

export function useBlockBox(): Box | undefined {
  const { block } = useBlock();
  return useMemo(() => block && boxAfter(block.landing), [block]);
}

export function blockBox(): Box | undefined {
  const { block } = useBlock.getState();
  return block && boxAfter(block.landing);
}

function land(block: Block): void {
  const { under, source, landing } = block;
  if (changeMap(() => (source ? pasteBlock(under, source, landing) : moveBlock(under, landing))))
    useBlock.setState({ block });
}

function carry(change: (block: Block) => Partial<Landing>): void {
  const { block } = useBlock.getState();
  if (block) land({ ...block, landing: { ...block.landing, ...change(block) } });
}

const upright = (from: Box, { x, y }: XY = from): Landing => ({
  from,
  pose: UPRIGHT,
  to: { x, y },
});

/** The frame shrinks to what is drawn within it. */
export function takeBlock(box?: Box): void {
  const under = currentSketch();
  const cells = [...under.plan.cells.keys()].filter((cell) => !box || inBox(box, cell));
  useBlock.setState({
    block: cells.length ? { under, landing: upright(boxAround(cells)) } : undefined,
  });
}

/** How far a stroke takes the block, if it began on it. */
export function dragOf(box: Box | undefined, points: readonly XY[]): XY | undefined {
  const [first, last] = [points[0], points.at(-1)];
  if (!box || !first || !last || !inBox(box, cellUnder(first))) return undefined;
  const [from, to] = [xy(cellUnder(first)), xy(cellUnder(last))];
  return { x: to.x - from.x, y: to.y - from.y };
}

export function strokeBlock(points: readonly XY[]): void {
  const by = dragOf(blockBox(), points);
  if (!by) takeBlock(boxAround(cellsAcross(points)));
  else if (by.x || by.y) shiftBlock(by);
}

export const shiftBlock = (by: XY): void =>
  carry(({ landing: { to } }) => ({ to: { x: to.x + by.x, y: to.y + by.y } }));

/** About its middle, as nearly as the grid allows. A copy on empty ground stays on empty ground. */
export const turnBlock = (): void =>
  carry(({ landing, under, source }) => {
    const before = boxAfter(landing);
    const { width, height } = before;
    const half = Math.trunc((width - height) / 2);
    const after = { x: before.x + half, y: before.y - half, width: height, height: width };
    const intrudes = source && isFree(under.plan, before) && !isFree(under.plan, after);
    const { x, y } = intrudes ? freeSpot(under.plan, after) : after;
    return { pose: turned(landing.pose), to: { x, y } };
  });

export const flipBlock = (): void => carry(({ landing }) => ({ pose: mirrored(landing.pose) }));

/** What the block hides comes back. */
export function deleteBlock(): void {
  const { block } = useBlock.getState();
  if (!block) return;
  const { under, source, landing } = block;
  changeMap(() => (source ? under : erase(under, cellsIn(landing.from))));
}

/** Tells whether there was one. */
export function copyBlock(): boolean {
  const from = blockBox();
  if (from) clipboard = { source: currentSketch(), from };
  return from !== undefined;
}

/** On empty ground, as near as can be to where it was copied. */
export function pasteCopy(): void {
  if (!clipboard) return;
  const [{ source, from }, under] = [clipboard, currentSketch()];
  land({ under, source, landing: upright(from, freeSpot(under.plan, from)) });
}
