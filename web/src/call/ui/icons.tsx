import type { ReactNode } from "react";

interface Props {
  /** Struck through. */
  off?: boolean;
}

/** Drawn in plain strokes, to stay legible in a mark 14 pixels wide. */
function Glyph({ off, children }: Props & { children: ReactNode }) {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      width="1em"
      height="1em"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {children}
      {off && <path d="M3.5 3l17 18" strokeWidth={2.5} />}
    </svg>
  );
}

export function MicrophoneIcon({ off }: Props) {
  return (
    <Glyph off={off}>
      <rect x={9} y={2.5} width={6} height={11.5} rx={3} fill={off ? "none" : "currentColor"} />
      <path d="M5.5 11.5a6.5 6.5 0 0 0 13 0M12 18v3.5" />
    </Glyph>
  );
}

export function CameraIcon({ off }: Props) {
  return (
    <Glyph off={off}>
      <rect x={2.5} y={6.5} width={13} height={11} rx={2} fill={off ? "none" : "currentColor"} />
      <path d="M16 11l5.5-3v8l-5.5-3" />
    </Glyph>
  );
}

export function HeadphonesIcon() {
  return (
    <Glyph>
      <path d="M4 15v-3a8 8 0 0 1 16 0v3" />
      <path d="M4 14h3v6H5.5L4 18.5zM20 14h-3v6h1.5l1.5-1.5z" fill="currentColor" />
    </Glyph>
  );
}

export function WavesIcon() {
  return (
    <Glyph>
      <path d="M4.5 10v4M9.5 4.5v15M14.5 7.5v9M19.5 10v4" strokeWidth={3} />
    </Glyph>
  );
}

export function MoreIcon() {
  return (
    <Glyph>
      <path d="M6 9.5l6 6 6-6" />
    </Glyph>
  );
}
