const words = {
  tab: { mine: "▶ {{status}} · Shamble", other: "{{status}} · Shamble" },
  status: {
    mine: "Your turn",
    extra: "Your extra turn",
    decide: "Your call",
    theirs: "Waiting for {{player}}",
    absent: "Waiting for {{player}}, who is away",
  },
  top: {
    quest: "Quest {{number}}",
    round: "Round",
    players: "Survivors",
    activation: "Horde moves",
    spawn: "Spawn",
    danger: "Danger",
    spawns: "Spawns",
  },
  team: {
    title: "The team",
    you: "You",
    first: "First player",
    away: "Away",
    xp: "{{xp}} XP",
    acting: "Playing",
    ready: "Can go",
    target: "Choose",
    done: "Done",
    escaped: { male: "Escaped", female: "Escaped" },
    dead: { male: "Dead", female: "Dead" },
    alive: "Standing",
  },
  quest: {
    open: "Quest and rules",
    goals: "Goals",
    special: "Special rules",
    "objective-xp": "Each Objective is worth {{xp}} XP.",
    danger: "Zombie cards are read at the level of the most experienced survivor: {{level}}.",
    limit: "If a Necromancer escapes with {{limit}} Spawn tokens on the board, the quest is lost.",
    key: {
      blue: "Blue locks hold until the blue Objective is taken.",
      green: "Green locks hold until the green Objective is taken.",
      all: "A lock holds until every Objective is taken.",
    },
    dormant: "The Spawn token in Zone {{zone}} sleeps until the Objective of its colour is taken.",
    miniatures: "Miniatures left in the box",
    spare: "{{zombie}}: {{left}}",
    decks: "Cards left in the decks: Equipment {{equipment}}, Zombie {{zombie}}.",
  },
  reveal: {
    attack: "hits on {{needs}}+",
    door: "opens on {{needs}}+",
    armor: "saves on {{needs}}+",
    zone: "Zone {{zone}}",
    nothing: "Nothing stirs",
    "extra-activation": "Extra Activation",
    "double-spawn": "Double Spawn",
    necromancer: "Necromancer",
  },
  ending: {
    won: "Victory",
    lost: "Defeat",
    rounds_one: "It took one round.",
    rounds_other: "It took {{count}} rounds.",
    show: "Show the result",
    board: "See the board",
    lobby: "Back to the lobby",
    host: "The host can take everyone back to the lobby.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    table: typeof words;
  }
}
