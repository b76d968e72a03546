/** A table's own entry. Players choose some keys, and "constructor" is a fair name for a vault. */
export const own = <T>(
  table: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined => (table && Object.hasOwn(table, key) ? table[key] : undefined);
