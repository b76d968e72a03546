import type { Color } from "../protocol/types";

const SHAPES: Record<Color, string> = {
  red: "M2 2h8v8H2Z",
  blue: "M1.4 6a4.6 4.6 0 1 0 9.2 0a4.6 4.6 0 1 0-9.2 0Z",
  green: "M6 .8 11.4 10.4H.6Z",
};

/** The shape that goes with a key colour, for those who cannot tell the colours apart. */
export function ColorSign({ color, className }: { color: Color; className?: string }) {
  return (
    <svg aria-hidden viewBox="0 0 12 12" width="1em" height="1em" className={className}>
      <path
        d={SHAPES[color]}
        fill="currentColor"
        stroke="#000"
        strokeWidth={2}
        paintOrder="stroke"
      />
    </svg>
  );
}
