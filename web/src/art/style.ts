import type { ComponentType, CSSProperties, SVGProps } from "react";

export type Glyph = ComponentType<SVGProps<SVGSVGElement>>;

export interface Sized {
  /** In pixels, or any CSS length. */
  size?: number | string;
  className?: string;
}

/** Custom properties for a `style`, which React's types do not know of. */
export function variables(values: Record<`--${string}`, number | string | undefined>) {
  return values as CSSProperties;
}

export function length(size: Sized["size"]): string | undefined {
  return typeof size === "number" ? `${size}px` : size;
}
