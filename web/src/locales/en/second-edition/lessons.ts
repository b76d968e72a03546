export default {
  tip: {
    start: {
      text: "Each hero has three Actions a turn, and a step costs one. {{press}} Zone {{zone}} to walk {{who}} there.",
    },
    door: {
      text: "Press it. An axe is loud and a crowbar is silent. Breaking into a building would wake whoever is inside.",
    },
    leave: { title: "Now to evacuate." },
    escape: { text: "With no Zombies here, leaving costs no Action. Press Evacuate." },
    won: { text: "Start the campaign, alone or with friends. Every “?” opens a rule." },
    noise: {
      text: "Axes on doors, guns and people all make Noise, and the dead walk towards it. You can even make some on purpose, as a lure.",
    },
    wounds: {
      text: "A Zombie that starts the horde's turn in your Zone wounds you, with no roll. The third Wound kills, and one death loses the mission.",
    },
    experience: {
      text: "Kills and Objectives earn adrenaline. Yellow gives a fourth Action, but it also brings bigger crowds for everyone.",
    },
  },
};
