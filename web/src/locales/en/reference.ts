const words = {
  ruleSet: "Rule set",
  contents: "Contents",
  back: "Back",
  next: "Next: {{title}}",
  search: "Search the rules",
  found_one: "{{count}} entry",
  found_other: "{{count}} entries",
  nothing: "Nothing found. Try another word, or the other rule set.",
  disputes: "Disputed cases",
  related: "The rules behind it",
  chapter: {
    basics: "The basics",
    turn: "Your turn",
    combat: "Fighting",
    survivors: "Staying alive",
    horde: "The horde",
    special: "Only in this game",
    online: "At this table",
  },
  all: { card: "All cards", skill: "All skills", zombie: "All Zombies", survivor: "All survivors" },
  kind: { topic: "rule", card: "card", skill: "skill", zombie: "Zombie", survivor: "survivor" },
  yes: "Yes",
  card: {
    melee: "Melee",
    ranged: "Ranged",
    magic: "Magic",
    figures: "Range {{range}} · Dice {{dice}} · Hits on {{accuracy}}+ · Damage {{damage}}",
    dual: "Dual",
    noisy: "Noisy",
    reloads: "Must be reloaded",
    door: "Opens doors",
    noisily: "noisily",
    quietly: "quietly",
    armor: "Stops a hit on",
    allOut: "All-out dice",
    keep: "Dice in its keep roll",
    level: "Usable from the level",
    slot: "Works from",
    anywhere: "Any slot",
    copies: "In the Equipment deck",
    starting: "Among the starting cards",
    artifacts: "Among the Vault artifacts",
  },
  zombie: {
    toughness: "Damage that kills it",
    actions: "Actions when activated",
    xp: "Experience for the kill",
    priority: "Place in the targeting order",
    miniatures: "Miniatures in a box",
  },
  also: "{{slot}} slot also takes",
  learners: "At {{level}}",
  copies: "Copies",
  line: {
    nothing: "Nobody",
    rush: "Rush: {{zombies}}",
    "extra-activation": "{{zombies}} act again",
    "double-spawn": "Double Spawn",
    necromancer: "Necromancer",
    abomination: "Abomination",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    reference: typeof words;
  }
}
