const words = {
  wounds: "Wounds: {{wounds}} of {{health}}",
  die: {
    plain: "Die: {{face}}",
    success: "Die: {{face}}, a success",
    failure: "Die: {{face}}, a failure",
    broken: "Die: {{face}}, the weapon breaks",
  },
  effect: {
    nothing: "Nothing stirs",
    rush: "Rush: {{zombies}}",
    "extra-activation": "Extra Activation",
    "double-spawn": "Double Spawn",
    necromancer: "Necromancer",
    abomination: "Abomination",
  },
  card: {
    range: "range",
    dice_one: "die",
    dice_other: "dice",
    accuracy: "hit",
    damage: "dmg",
    dual: "Dual: a pair attacks as one",
    noisy: "Noisy",
    reloads: "Must be reloaded",
    armor: "Saves on {{needs}}+",
    door: {
      noisily: "Opens doors noisily, without a roll",
      quietly: "Opens doors quietly, without a roll",
    },
    doorRoll: {
      noisily: "Opens doors noisily, on {{needs}}+",
      quietly: "Opens doors quietly, on {{needs}}+",
    },
    allOut: "Extra dice in an all-out attack: {{dice}}",
    keep: "Dice in its keep roll: {{dice}}",
    lit: "On",
    empty: "Empty",
    idle: "Not in use",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    art: typeof words;
  }
}
