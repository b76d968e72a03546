const words = {
  skip: "Skip ahead",
  again: "See the horde's last turn again",
  zone: "Zone {{zone}}",
  caption: {
    activation: "The horde stirs",
    attack: "The horde attacks",
    march: "The horde moves",
    again: "{{zombies}} again",
    spawn: "More are coming",
    extra: "Extra Activation: {{zombies}}",
    exit: "{{name}} escapes",
    ritual: "{{name}} completes the ritual",
    returned: "{{name}} rises again",
    died: { male: "{{name}} falls", female: "{{name}} falls" },
    round: "Round {{round}}",
    dusk: "Night falls",
    dawn: "Day breaks",
  },
  roll: {
    attack: "hits on {{needs}}+",
    door: "opens on {{needs}}+",
    armor: "saves on {{needs}}+",
    "all-out": "all-out, {{needs}}+",
  },
  pace: { title: "The horde's pace", slow: "Slow", normal: "Normal", fast: "Fast", off: "Instant" },
  sound: { title: "Game sounds", volume: "Volume of game sounds" },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    film: typeof words;
  }
}
