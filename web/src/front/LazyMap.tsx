import { type ComponentProps, lazy, Suspense } from "react";

const MapPreview = lazy(async () => ({
  default: (await import("../board/MapPreview")).MapPreview,
}));

/** The front page does not wait for the painter, which outweighs it. */
export function LazyMap(props: ComponentProps<typeof MapPreview>) {
  return (
    <Suspense>
      <MapPreview {...props} />
    </Suspense>
  );
}
