const words = {
  wounds: "Wounds: {{wounds}} of {{health}}",
  die: {
    plain: "Die: {{face}}",
    success: "Die: {{face}}, a success",
    failure: "Die: {{face}}, a failure",
  },
  card: {
    range: "range",
    dice: "dice",
    accuracy: "hit",
    damage: "dmg",
    dual: "Dual: a pair attacks as one",
    noisy: "Noisy",
    reloads: "Must be reloaded",
    armor: "Saves on {{needs}}+",
    door: "Opens doors without a roll",
    doorRoll: "Opens doors on {{needs}}+",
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
