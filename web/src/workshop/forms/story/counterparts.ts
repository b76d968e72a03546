/** What stands in for what, between the village and the city. The first that a box has is taken. */

const PAIRS = {
  look: `tavern diner, forge garage, library office, laboratory clinic, bedroom apartment,
    store shop, barracks police, stable warehouse, temple office, crypt warehouse,
    hellhole warehouse, square parking, garden park, graveyard park`,
  zombie: `abomination abominacop, abomination hobomination, abomination abominawild,
    abomination patient-zero`,
  card: `axe fire-axe, dagger kukri, great-sword chainsaw, hammer crowbar, short-sword baseball-bat,
    sword katana, sword machete, short-bow pistol, longbow sniper-rifle, crossbow shotgun,
    hand-crossbow sawed-off, repeating-crossbow sub-mg, orcish-crossbow harpoon-gun,
    dragon-bile molotov, torch flashlight, healing medkit, plenty-of-arrows plenty-of-bullets,
    plenty-of-bolts plenty-of-shells, apples bag-of-rice, salted-meat canned-food,
    inferno rescue-saw`,
  skill: `slippery slip-through, bonus-card two-cards, marksman sniper, ironclad dreadnought,
    iron-rain full-auto, two-zones bonus-zone, magic ranged`,
};

export function counterparts(thing: keyof typeof PAIRS, id: string): string[] {
  return PAIRS[thing]
    .split(/,\s+/)
    .map((pair) => pair.split(" "))
    .flatMap((pair) => (pair.includes(id) ? pair.filter((other) => other !== id) : []));
}

/** A skill's family and its variant, which may be a card or an attack, each have their own. */
export function skillCounterparts(skill: string): string[] {
  const [family = "", variant] = skill.split(":");
  const families = [family, ...counterparts("skill", family)];
  if (!variant) return families;
  const variants = [variant, ...counterparts("skill", variant), ...counterparts("card", variant)];
  return families.flatMap((each) => variants.map((other) => `${each}:${other}`));
}
