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
    dormant: "Zone {{zone}}: a dormant Spawn token",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    board: typeof words;
  }
}
