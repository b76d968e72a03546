export function roomPath(code: string): string {
  return `/r/${code}`;
}
