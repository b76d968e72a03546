const words = {
  board: "The board",
  whole: "Whole board",
  closer: "Look closer",
  zone: "Zone {{zone}}",
  located: "Zone {{zone}}: {{what}}",
  start: "Start",
  exit: "Exit",
  vault: "Vault",
  noise: "Noise tokens: {{tokens}}",
  loudest: "The noisiest Zone, whatever the tokens say",
  artifact: "Random artifact",
  bile: "A pool of Dragon Bile",
  dark: { room: "A dark room", sign: "Dark" },
  flashlight: "flashlight on",
  following: "{{name}}, following {{escort}}",
  door: {
    open: "An open door between Zones {{one}} and {{other}}",
    closed: "A closed door between Zones {{one}} and {{other}}",
    blue: "A door between Zones {{one}} and {{other}}, locked until the blue Objective is taken",
    green: "A door between Zones {{one}} and {{other}}, locked until the green Objective is taken",
    all: "A door between Zones {{one}} and {{other}}, locked until every Objective is taken",
  },
  objective: {
    hidden: "An Objective, face down",
    red: "A red Objective",
    blue: "The blue Objective",
    green: "The green Objective",
  },
  spawn: {
    active: "Zone {{zone}}: Spawn token {{order}}",
    owned: "Zone {{zone}}: Spawn token {{order}}, a Necromancer's",
    dormant: {
      red: "Zone {{zone}}: a dormant Spawn token",
      blue: "Zone {{zone}}: the blue Spawn token, dormant",
      green: "Zone {{zone}}: the green Spawn token, dormant",
    },
  },
  walk: {
    title: "Walk the Zones",
    keys: "Arrows: next Zone. Space: things in it. Enter: act. P: ping. Home: the acting Survivor.",
    enter: "Enter: {{action}}.",
    kind: { street: "street", room: "room", vault: "vault", dark: "dark room" },
    nobody: "Nobody is here",
    wounded_one: "{{name}} ({{count}} Wound)",
    wounded_other: "{{name}} ({{count}} Wounds)",
    spawn: {
      active: "An active Spawn token",
      red: "A dormant Spawn token",
      blue: "The blue Spawn token, dormant",
      green: "The green Spawn token, dormant",
    },
    unopened: "The building is not opened yet",
    sought: "A goal names this Zone",
    ways: "Ways out: {{ways}}",
    way: { north: "north", east: "east", south: "south", west: "west", down: "down", up: "up" },
    through: {
      free: "{{way}} to {{zone}}",
      open: "{{way}} to {{zone}}, by an open door",
      closed: "{{way}} to {{zone}}, by a closed door",
      locked: "{{way}} to {{zone}}, by a locked door",
    },
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    board: typeof words;
  }
}
