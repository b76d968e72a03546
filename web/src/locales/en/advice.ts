const words = {
  title: "Horde forecast",
  switch: "Forecast",
  off: {
    mine: "Switch it on to see where the horde will go.",
    others: "Switch it on to follow it on others’ turns too.",
  },
  "under-way": "The horde is on the move.",
  empty: "No Zombies are on the board.",
  premise: {
    now: "If the horde moved now",
    move: "If you move to Zone {{zone}}",
    attack: "If your attack kills nothing",
  },
  group: "{{zombies}} in Zone\u00a0{{zone}}",
  "and-others": "{{name}} and {{others}} others",
  way: {
    bites: "Will attack there.",
    to: "To Zone {{zones}}",
    split: "Splitting to {{zones}}",
    fork: "To Zone {{zones}}",
    onward: "{{way}}, then {{zones}}",
    stays: "Not moving",
    "shut-in": "No way through",
  },
  open: { dice: "The dice may change this.", choice: "The players choose." },
  motive: {
    sight: "In sight: {{names}}.",
    "loudest-seen": "Loudest in sight, at {{noise}} Noise: {{names}}.",
    noise: {
      one: "Drawn by {{noise}} Noise in Zone {{zones}}.",
      several: "Drawn by {{noise}} Noise in each of Zones {{zones}}.",
    },
    exit: {
      one: "Making for the exit in Zone {{zones}}.",
      several: "Making for the exits in Zones {{zones}}.",
    },
    prey: "Taunted by {{names}}.",
    none: "Nothing to see or hear.",
    split: "More than one way is as short.",
  },
  story: {
    came: "Came from Zone {{zone}}. {{why}}",
    next: "Forecast. {{way}}. {{why}}",
  },
  flight: {
    away_one: "{{count}} Zone from his exit in Zone {{zone}}.",
    away_other: "{{count}} Zones from his exit in Zone {{zone}}.",
    shut_one: "{{count}} Zone from his exit in Zone {{zone}}, behind a closed door.",
    shut_other: "{{count}} Zones from his exit in Zone {{zone}}, behind a closed door.",
    escapes: "Escapes this round, through Zone {{zone}}.",
  },
  toll: {
    none: "Nobody is bitten.",
    "none-as-suggested": "Nobody is bitten, if you steer them clear.",
    harmless_one: "Zone {{zone}}: bites do no harm.",
    harmless_other: "Zone {{zone}}: bites do no harm.",
    wounds_one: "Zone {{zone}}: {{count}} Wound.",
    wounds_other: "Zone {{zone}}: {{count}} Wounds.",
    "at-most_one": "Zone {{zone}}: up to {{count}} Wound.",
    "at-most_other": "Zone {{zone}}: up to {{count}} Wounds.",
    dies: "{{names}} will die.",
    "may-die": "{{names}} may die.",
    loses: "The quest will be lost.",
    "may-lose": "The quest may be lost.",
  },
  roll: {
    dice_one: "{{count}} die",
    dice_other: "{{count}} dice",
    needs: "hit on {{needs}}+",
    damage: "damage {{damage}}",
    rerolls_one: "{{count}} re-roll",
    rerolls_other: "{{count}} re-rolls",
  },
  odds: {
    "any-kill": "to kill at least one",
    "kills-label": "The chance of each number of kills",
    "no-kill": "no kill",
    kills_one: "{{span}} kill",
    kills_other: "{{span}} kills",
    soak: "{{zombie}}: soaks up every hit, unharmed.",
    futile: "This cannot kill any of them.",
    "friend-hit": "to hit {{names}}. Every miss lands on a friend.",
    "friend-wounded": "After armor, {{chance}} to wound.",
    breaks: "{{chance}} that a 1 breaks a weapon.",
    door: "on {{needs}}+, {{chance}} to open",
    reroll: "A re-roll: {{better}} better, {{worse}} worse.",
  },
  peril: {
    unhurt: "{{name}}: {{chance}} unhurt.",
    wounded: "{{name}}: a sure Wound.",
    death: "{{chance}} to die.",
  },
  danger: {
    sure: "The Danger Level will rise to {{level}} for everyone.",
    chance: "{{chance}} that the Danger Level rises to {{level}} for everyone.",
    objective: "Taking the Objective raises the Danger Level to {{level}} for everyone.",
  },
  suggest: {
    ask: "Suggest a move",
    take: "Do it",
    none: "There is no suggestion just now.",
  },
  trial: {
    begin: "Try out my turn",
    title: "Trying out: {{name}}.",
    unseen: "Nothing here is played.",
    end: "Back to the game",
    hint: "Move, aim and read the forecast. Dice and cards wait for your real turn.",
    hidden: "That takes a die or a card, so it has to wait for your real turn.",
    refused: "The table has changed, and the last steps no longer fit.",
    long: "That is as far as one try can go.",
    "no-dice": "Dice wait for your turn",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    advice: typeof words;
  }
}
