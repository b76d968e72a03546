export default {
  held: { kills: "This will kill {{names}}. The mission will be lost." },
  escape: "Evacuate",
  hint: {
    choose: "Pick a lit Zone, Zombies or a door, or another of your heroes to go first.",
    escape: "The way out is clear. Evacuating costs no Action.",
    survivor: "Pick the hero who goes first.",
    waiting: "Meanwhile, pick any hero, card or skill to read it.",
  },
  point: { survivor: "Pick a hero ({{cost}})." },
};
