import { middle, type Point, type Rect, type Size } from "./shapes";

export interface Box<T> extends Size {
  item: T;
}

/** Boxes at their natural size, placed from the block's top left corner. */
interface Block<T> extends Size {
  boxes: (Box<T> & Point)[];
}

export interface Packed<T> {
  item: T;
  rect: Rect;
  scale: number;
}

/**
 * Fits two groups of boxes, and some loose ones, into `area` at the largest common scale up to 1.
 * Each group keeps a rectangle to itself, which only loose boxes may share with the first.
 */
export function pack<T>(area: Rect, first: Box<T>[], loose: Box<T>[], second: Box<T>[]) {
  const scaleOf = ({ width, height }: Size) => Math.min(area.width / width, area.height / height);
  const best = [
    ...joined(inRows([...first, ...loose]), inRows(second)),
    ...joined(inRows(first), joined(inRows(loose), inRows(second))),
  ].reduce((one, other) => (scaleOf(other) > scaleOf(one) ? other : one));
  const scale = Math.min(1, scaleOf(best));
  const centre = middle(area);
  return best.boxes.map(
    ({ item, x, y, width, height }): Packed<T> => ({
      item,
      scale,
      rect: {
        x: centre.x + (x - best.width / 2) * scale,
        y: centre.y + (y - best.height / 2) * scale,
        width: width * scale,
        height: height * scale,
      },
    }),
  );
}

const NOTHING = { width: 0, height: 0, boxes: [] };

/** Every way to set the boxes in even rows, from one row to one column. */
function inRows<T>(boxes: Box<T>[]): Block<T>[] {
  if (boxes.length === 0) return [NOTHING];
  const singles = boxes.map((box): Block<T> => ({ ...box, boxes: [{ ...box, x: 0, y: 0 }] }));
  const lengths = new Set(boxes.map((_, index) => Math.ceil(boxes.length / (index + 1))));
  return [...lengths].map((length) =>
    Array.from({ length: Math.ceil(boxes.length / length) }, (_, row) =>
      singles.slice(row * length, (row + 1) * length).reduce(beside),
    ).reduce(above),
  );
}

function joined<T>(ones: Block<T>[], others: Block<T>[]): Block<T>[] {
  return ones.flatMap((one) => others.flatMap((other) => [beside(one, other), above(one, other)]));
}

function beside<T>(left: Block<T>, right: Block<T>): Block<T> {
  const height = Math.max(left.height, right.height);
  const boxes = [
    ...moved(left, 0, (height - left.height) / 2),
    ...moved(right, left.width, (height - right.height) / 2),
  ];
  return { width: left.width + right.width, height, boxes };
}

function above<T>(top: Block<T>, bottom: Block<T>): Block<T> {
  const width = Math.max(top.width, bottom.width);
  const boxes = [
    ...moved(top, (width - top.width) / 2, 0),
    ...moved(bottom, (width - bottom.width) / 2, top.height),
  ];
  return { width, height: top.height + bottom.height, boxes };
}

function moved<T>({ boxes }: Block<T>, dx: number, dy: number) {
  return boxes.map((box) => ({ ...box, x: box.x + dx, y: box.y + dy }));
}
