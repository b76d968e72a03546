/** Names with their articles. */

import cards from "./cards";
import content from "./content";

const SPELLS = ["mana-blast", "death-strike", "fireball", "lightning-bolt", "inferno"];
const ENCHANTMENTS = ["healing", "invisibility", "repulse", "speed"];
const STUFFS = [
  "leather-armor",
  "chainmail-armor",
  "plate-armor",
  "dragon-bile",
  "plenty-of-arrows",
  "plenty-of-bolts",
  "plenty-of-bullets",
  "plenty-of-shells",
  "apples",
  "salted-meat",
  "water",
  "canned-food",
];
const PAIRS: Record<string, string> = {
  torch: "two Torches",
  kukri: "two Kukris",
  "bag-of-rice": "two Bags of Rice",
  "leather-armor": "two suits of Leather Armor",
  "chainmail-armor": "two suits of Chainmail",
  "plate-armor": "two suits of Plate Armor",
};
const COMMON = ["walker", "fatty", "runner", "abomination", "necromancer"];
const TITLED = ["abominacop", "hobomination", "abominawild"];

const bare = (name: string) => ({ definite: name, indefinite: name });
const common = (name: string) => ({
  definite: `the ${name}`,
  indefinite: `${/^[AEIOU]/.test(name) ? "an" : "a"} ${name}`,
});

function each<Words, Forms>(all: Record<string, Words>, bend: (words: Words, id: string) => Forms) {
  return Object.fromEntries(Object.entries(all).map(([id, words]) => [id, bend(words, id)]));
}

export default {
  survivor: {
    ...each(content.survivor, ({ name }) => bare(name)),
    courier: bare("the courier"),
  },
  card: each(cards, ({ name }, id) => {
    if (SPELLS.includes(id) || ENCHANTMENTS.includes(id)) return bare(name);
    if (id.startsWith("plenty-")) return bare(name);
    return STUFFS.includes(id) ? { definite: `the ${name}`, indefinite: name } : common(name);
  }),
  pair: each(cards, ({ name }, id) => {
    if (ENCHANTMENTS.includes(id)) return bare(`two ${name} spells`);
    return bare(PAIRS[id] ?? (STUFFS.includes(id) ? `two lots of ${name}` : `two ${name}s`));
  }),
  zombie: each(content.zombie, ({ name }, id) => {
    if (COMMON.includes(id)) return common(name);
    return bare(TITLED.includes(id) ? `the ${name}` : name.replace(/^The /, "the "));
  }),
  horde: each(content.zombie, ({ plural }) => bare(`{{count}} ${plural}`)),
  kind: each(content.zombie, ({ plural }) => ({ definite: `the ${plural}`, indefinite: plural })),
};
