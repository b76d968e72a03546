const words = {
  back: "Back",
  escape: "Escape",
  stay: "Stay put",
  "suggested-zone": "Zone {{zone}}, as suggested",
  "go-next": "{{who}} goes next",
  priced: "{{deed}} · {{cost}}",
  cost: {
    actions_one: "{{count}} Action",
    actions_other: "{{count}} Actions",
    free: "free",
    "paid-by": "free: {{source}}",
  },
  mark: {
    move: "Move to Zone {{zone}}",
    zone: "Zone {{zone}}",
    attack: "Attack Zone {{zone}}: {{zombies}}",
    "also-at": "Aim the second weapon at Zone {{zone}}",
    door: "Open the door to Zone {{zone}}",
    "door-with": "Open the door to Zone {{zone}} with {{card}}",
    activate: "Play {{who}} next",
    survivor: "Choose {{who}}",
    inspect: "{{who}}: gear and skills",
    objective: "Take the Objective",
    loot: "Pick up {{card}}",
    unpick: "Drop this choice",
  },
  hint: {
    act: "Pick a lit Zone to move, Zombies to attack, or a door to open.",
    choose: "Pick a lit Zone, Zombies or a door, or another of your survivors to go first.",
    spent: "No Actions left. End the turn, or undo.",
    stuck: "No move is possible. {{reason}}",
    escape: "This is the Exit. Escaping ends the turn.",
    zone: "Pick one of the lit Zones.",
    survivor: "Pick the survivor who goes first.",
    waiting: "Meanwhile, pick any survivor, card or skill to read it.",
    unspent_one: "An Action is unspent. Press again to end the turn.",
    unspent_other: "{{count}} Actions are unspent. Press again to end the turn.",
  },
  point: {
    zone: "Pick a Zone ({{cost}}).",
    onward: "Now pick where they go ({{cost}}).",
    survivor: "Pick a survivor ({{cost}}).",
    target: "Pick a lit target.",
  },
  held: {
    use: "Use",
    eat: "Consume",
    reload: "Reload",
    confirm: "Confirm",
    shift: "Move to a slot",
    discard: "Discard",
  },
  attack: {
    title: {
      melee: "Strike in Zone {{zone}}",
      ranged: "Shoot into Zone {{zone}}",
      magic: "Cast into Zone {{zone}}",
    },
    go: { melee: "Strike", ranged: "Shoot", magic: "Cast" },
    kind: { melee: "melee", ranged: "ranged", magic: "magic" },
    left: "{{left}} left",
    anyway: "Attack anyway",
    dual: "both",
    split: "two Zones",
    brief_one: "{{count}} die, {{needs}}+",
    brief_other: "{{count}} dice, {{needs}}+",
    dice_one: "die",
    dice_other: "dice",
    needs: "to hit",
    damage: "damage",
    rerolls_one: "re-roll",
    rerolls_other: "re-rolls",
    targets: "Targets",
    order: "Hit order",
    "too-tough": "needs damage {{needed}}",
    "second-zone": "Pick other Zombies on the board to aim the second weapon there.",
    endangers: "Misses will hit {{names}}.",
    safe: "No friend is at risk.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    controls: typeof words;
  }
}
