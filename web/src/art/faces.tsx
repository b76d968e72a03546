import type { ReactNode } from "react";
import type { Glyph } from "./style";

// The icon library has too few people of our own day, so these are drawn here, in its manner.

const PALE = "#f6ead0";

const LIPS = "M42 68q5-3.5 8-1.5q3-2 8 1.5q-8 9-16 0Z";

const eye = (
  <>
    <path d="M31 48q9-5 15 3q-8 6-15-3Z" />
    <path d="M33 43.5q6-3.5 12 0" fill="none" stroke="currentColor" strokeWidth={1.8} />
    <circle cx={40.5} cy={49.6} r={1.1} fill={PALE} />
  </>
);

/** One face, with what lies `behind` it and `over` it. */
function face(behind: ReactNode, over: ReactNode, mouth = LIPS): Glyph {
  return (props) => (
    <svg aria-hidden viewBox="0 0 100 100" fill="currentColor" overflow="visible" {...props}>
      {behind}
      <path d="M12 112q0-22 28-27h20q28 5 28 27Z" />
      <g fill={PALE} stroke="currentColor" strokeWidth={2.5} strokeLinejoin="round">
        <path d="M42 72v14l8 10l8-10V72Z" />
        <path d="M28 42q0-26 22-26t22 26q0 20-10 30q-7 8-12 8t-12-8q-10-10-10-30Z" />
      </g>
      {eye}
      <g transform="matrix(-1 0 0 1 100 0)">{eye}</g>
      <path d={`M47 60h6l-3 2.5Z${mouth}`} />
      {over}
    </svg>
  );
}

/** Pigtails, and goggles pushed up. */
export const Mechanic = face(
  <path d="M30 48Q6 50 5 82q14-2 22-22ZM70 48q24 2 25 34q-14-2-22-22Z" />,
  <>
    <path d="M25 56Q16 6 50 6t25 50q-4-16-12-22H37q-8 6-12 22Z" />
    <g stroke={PALE} strokeWidth={3.5}>
      <circle cx={39} cy={22} r={8} />
      <circle cx={61} cy={22} r={8} />
      <path d="M24 25h7M69 25h7" />
    </g>
  </>,
);

/** A high ponytail and a scarf. */
export const Scout = face(
  <path d="M60 12Q76-4 90 14q9 16 2 36q-3 12 2 22Q76 66 78 42q1-14-6-18Z" />,
  <>
    <path d="M26 60Q14 8 50 8q32 0 24 44q-3-16-11-24Q50 40 31 41Z" />
    <path d="M30 20q18-12 40 0" fill="none" stroke={PALE} strokeWidth={3} />
    <path d="M32 80q18 10 36 0l2 9l-20 13l-20-13Z" stroke={PALE} strokeWidth={2} />
  </>,
);

/** Long hair under a beret. */
export const Markswoman = face(
  <path d="M26 26Q16 56 14 90h72Q84 56 74 26Z" />,
  <>
    <path d="M26 56V24h48v32q-6-18-18-26q-8 10-25 12Z" />
    <path d="M22 30Q8 22 24 10q26-14 54 0q8 8-2 16q-28-6-54 4Z" stroke={PALE} strokeWidth={2.2} />
    <circle cx={63} cy={14} r={3.5} fill={PALE} />
  </>,
);

/** A peaked cap and the strap of a bag. */
export const Courier = face(
  null,
  <>
    <path d="M26 54V32h48v22l-5-14H31Z" />
    <g fill="#f2a93b" stroke="currentColor" strokeWidth={2.5} strokeLinejoin="round">
      <path d="M25 33Q25 7 50 7t25 26Z" />
      <path d="M19 39q31-20 62 0q-31-5-62 0Z" />
      <path d="M28 89l8-3l28 25H52Z" />
    </g>
  </>,
  "M41 67q9 3 18 0q-9 7-18 0Z",
);
