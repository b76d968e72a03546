const words = {
  survivor: {
    ann: {
      name: "Ann",
      trade: "Warrior nun",
    },
    baldric: {
      name: "Baldric",
      trade: "Wizard",
    },
    clovis: {
      name: "Clovis",
      trade: "Soldier",
    },
    nelly: {
      name: "Nelly",
      trade: "Tavern maid",
    },
    samson: {
      name: "Samson",
      trade: "Dwarf smith",
    },
    silas: {
      name: "Silas",
      trade: "Elf archer",
    },
    maud: {
      name: "Maud",
      trade: "Gravedigger",
    },
    oswin: {
      name: "Oswin",
      trade: "Bell-ringer",
    },
    yara: {
      name: "Yara",
      trade: "Burglar",
    },
    tobias: {
      name: "Tobias",
      trade: "Alchemist",
    },
    gerda: {
      name: "Gerda",
      trade: "Watch captain",
    },
    fenn: {
      name: "Fenn",
      trade: "Poacher",
    },
  },
  condition: {
    decayed: {
      name: "Reeking",
      text: "Zombies neither see nor hear this survivor, until an attack or a noise gives the game away.",
    },
    invisible: {
      name: "Invisible",
      text: "Zombies ignore this survivor until the round ends, or until an attack or a noise breaks the spell.",
    },
    clamor: {
      name: "Clamor",
      text: "The Zone where this survivor shouted is the noisiest on the board until their next turn.",
    },
    inspired: {
      name: "Inspired",
      text: "One more Action on this survivor's next turn.",
    },
  },
  zombie: {
    walker: {
      name: "Walker",
      plural: "Walkers",
      text: "Slow and never alone. Any hit kills one.",
    },
    fatty: {
      name: "Fatty",
      plural: "Fatties",
      text: "It takes Damage 2 to kill, and soaks up every weaker shot meant for those behind it.",
    },
    runner: {
      name: "Runner",
      plural: "Runners",
      text: "Acts twice each time, and hides behind the slower dead when you shoot.",
    },
    abomination: {
      name: "Abomination",
      plural: "Abominations",
      text: "Only Damage 3 or Dragon Fire kills it, and no armor stops its blows. Worth 5 experience.",
    },
    necromancer: {
      name: "Necromancer",
      plural: "Necromancers",
      text: "Brings a Spawn token and runs for another one. Kill him to remove a token; let him escape and his stays for good.",
    },
    "to-me-ku-pa": {
      name: "To-Me Ku-Pa",
      plural: "To-Me Ku-Pa",
      text: "Arrives with an Abomination. If none is left in the box, those on the board act once more.",
    },
    blackheart: {
      name: "The Blackheart",
      plural: "The Blackheart",
      text: "It takes Damage 2 or Dragon Fire to kill him.",
    },
    ostokar: {
      name: "Ostokar the Pale",
      plural: "Ostokar the Pale",
      text: "Whenever he gets an extra activation, the Zombies in his Zone get it too.",
    },
    "evil-troy": {
      name: "Evil Troy",
      plural: "Evil Troy",
      text: "Only Damage 3 or Dragon Fire ends him. Anything less sends him back to his Spawn token, and no token is removed.",
    },
    "queen-medea": {
      name: "Queen Medea",
      plural: "Queen Medea",
      text: "While another Zombie stands with her, nothing but Dragon Fire can kill her.",
    },
    grin: {
      name: "Grin",
      plural: "Grin",
      text: "Covers two Zones with every move.",
    },
    "erik-summoner": {
      name: "Erik Summoner",
      plural: "Erik Summoner",
      text: "Once he has arrived, Zombies spawn wherever he stands, as at a Spawn token.",
    },
  },
  counted: {
    walker_one: "{{count}} Walker",
    walker_other: "{{count}} Walkers",
    fatty_one: "{{count}} Fatty",
    fatty_other: "{{count}} Fatties",
    runner_one: "{{count}} Runner",
    runner_other: "{{count}} Runners",
    abomination_one: "{{count}} Abomination",
    abomination_other: "{{count}} Abominations",
    necromancer_one: "{{count}} Necromancer",
    necromancer_other: "{{count}} Necromancers",
  },
  level: {
    blue: "Blue",
    yellow: "Yellow",
    orange: "Orange",
    red: "Red",
  },
  color: {
    red: "Red",
    blue: "Blue",
    green: "Green",
    violet: "Violet",
    yellow: "Yellow",
  },
  slotKind: {
    hand: "Hands",
    body: "Body",
    backpack: "Backpack",
  },
  slot: {
    hand1: "Left hand",
    hand2: "Right hand",
    body: "Body",
    pack1: "Backpack 1",
    pack2: "Backpack 2",
    pack3: "Backpack 3",
    pack4: "Backpack 4",
    pack5: "Backpack 5",
  },
  search: "Search",
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    content: typeof words;
  }
}
