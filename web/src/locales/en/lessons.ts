const words = {
  title: "Coach",
  progress: "How far the lesson has got",
  read: "Got it",
  dismiss: "Hide the coach",
  recall: "Show the coach",
  onward: "Play on",
  click: "Click",
  tapTwice: "Tap twice on",
  tip: {
    start: {
      title: "Fetch the Objective, then get out.",
      text: "Each survivor has three Actions a turn, and a step costs one. {{press}} Zone {{zone}} to walk {{who}} there.",
    },
    search: {
      title: "Search the room.",
      text: "Once a turn, a room with no Zombies gives you a card. Press Search.",
    },
    find: {
      title: "Keep it?",
      text: "A weapon works only in hand, and the backpack holds spares. The gold button is the suggested choice.",
    },
    door: {
      title: "Force the door.",
      text: "Press it, and your best weapon is tried. A bad roll only costs the Action. Breaking into a building would wake whoever is inside.",
    },
    walk: {
      title: "On to the Objective.",
      text: "{{press}} Zone {{zone}} to move {{who}}. Walking up to Zombies is easy, but walking away costs an extra Action for each.",
    },
    attack: {
      title: "Attack!",
      text: "Press the Zombies in Zone {{zone}}, look at the odds, and press the red button. Each die that hits kills one Walker.",
    },
    spare: {
      title: "Hold your fire.",
      text: "A friend stands among those Zombies, and every missed shot would hit them. It is safer to end the turn.",
    },
    order: {
      title: "{{who}} is closer.",
      text: "You choose the order of your turns. Press the portrait, and {{who}} goes first.",
    },
    share: {
      title: "Somebody gets hurt.",
      text: "Each Zombie deals one Wound, and you choose who takes it. The safest split is filled in: accept it.",
    },
    question: {
      title: "Your choice.",
      text: "The game always suggests an answer. When in doubt, take it.",
    },
    objective: {
      title: "Take the Objective.",
      text: "Press the token. It costs an Action, and here it opens the way out.",
    },
    leave: {
      title: "Now for the Exit.",
      text: "Both of you have to get there. {{press}} Zone {{zone}} to move {{who}}.",
    },
    escape: {
      title: "Get out.",
      text: "With no Zombies here, leaving costs no Action. Press the green Escape button.",
    },
    spent: {
      title: "{{who}} has no Actions left.",
      text: "Press End turn. Once both of you have gone, the horde moves. Until a die or card is shown, Undo takes a step back.",
    },
    pass: {
      title: "{{who}} can do no more for now.",
      text: "Press End turn, and once more to give up the Actions that are left.",
    },
    won: {
      title: "You know enough to play.",
      text: "Start a real quest, alone or with friends. Every “?” opens a rule.",
    },
    lost: {
      title: "The dead won this one.",
      text: "Try again: stay together, and strike before they reach you.",
    },
    gear: {
      title: "Your gear.",
      text: "Press any card to read it. Moving cards between hands and backpack, or trading with a friend, usually takes an Action.",
    },
    noise: {
      title: "Zombies listen.",
      text: "Forced doors, spells and people all make Noise, and the dead walk towards it. You can even make some on purpose, as a lure.",
    },
    forecast: {
      title: "See them coming.",
      text: "The horde follows fixed rules. This switch shows where each group will go, and whom it will bite, before you commit.",
    },
    horde: {
      title: "That was the horde's turn.",
      text: "Each Zombie bit or took a step, and then a card was drawn for the Spawn token. This one is walled in. Real ones are not.",
    },
    wounds: {
      title: "Mind your hearts.",
      text: "A Zombie that starts the horde's turn in your Zone wounds you, with no roll. The third Wound kills.",
    },
    experience: {
      title: "You are getting stronger.",
      text: "Kills and Objectives earn experience. Yellow gives a fourth Action, but it also brings bigger crowds for everyone.",
    },
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    lessons: typeof words;
  }
}
