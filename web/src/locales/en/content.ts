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
    asya: {
      name: "Asya",
      trade: "Mechanic",
    },
    mark: {
      name: "Mark",
      trade: "Medic",
    },
    kira: {
      name: "Kira",
      trade: "Scout",
    },
    lev: {
      name: "Lev",
      trade: "Biker",
    },
    elena: {
      name: "Elena",
      trade: "Sniper",
    },
    boris: {
      name: "Boris",
      trade: "Inventor",
    },
    courier: {
      name: "Courier",
      trade: "Companion",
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
      text: "Slow, but there are many. Any hit kills one.",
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
    abominacop: {
      name: "Abominacop",
      plural: "Abominacop",
      text: "An Abomination that draws every shot into its Zone first. Only Damage 3 or a Molotov kills it.",
    },
    hobomination: {
      name: "Hobomination",
      plural: "Hobomination",
      text: "An Abomination so foul that nobody in its Zone can attack. Hit it from outside, with Damage 3 or a Molotov.",
    },
    abominawild: {
      name: "Abominawild",
      plural: "Abominawild",
      text: "An Abomination that takes a whole Molotov on itself: it dies, and all else in the Zone is unharmed. Damage 3 kills it too.",
    },
    "patient-zero": {
      name: "Patient Zero",
      plural: "Patient Zero",
      text: "An Abomination with no tricks. Only Damage 3 or a Molotov kills it.",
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
  anyCard: "a named card",
  source: {
    search: "Search",
    find: "Find",
    trade: "Trade",
  },
  mode: {
    night: {
      name: "Night",
      text: "Each round is an hour. After dark a shot needs a 6 unless your flashlight is lit, and a lit one shows you to Zombies far off.",
    },
    "dark-rooms": {
      name: "Dark rooms",
      text: "They can be seen into only from next door, and without a flashlight a shot into one needs a 6.",
    },
    "all-out": {
      name: "All-out attacks",
      text: "Add a weapon's extra dice to an attack. A 1 on any of them breaks it.",
    },
    "abomination-fest": {
      name: "Abomination festival",
      text: "Up to four Abominations at once, instead of one.",
    },
  },
  deck: {
    easy: {
      name: "Easy",
      text: "Only the cards with the smaller crowds.",
    },
    full: {
      name: "Full",
      text: "Every card, small crowds and large.",
    },
    hard: {
      name: "Hard",
      text: "Only the larger crowds, and Abominations from the start.",
    },
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    content: typeof words;
  }
}
