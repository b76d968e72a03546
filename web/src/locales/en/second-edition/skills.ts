export default {
  ambidextrous: {
    text: "Any two identical weapons attack together, Dual or not.",
  },
  "bonus-range": {
    text: "Your shots reach one Zone further.",
  },
  "break-in": {
    text: "Doors open for you silently and with no tool, and one a turn costs no Action. Locked doors still need their key.",
  },
  lifesaver: {
    text: "Once a turn, for free, pull teammates to you out of a neighboring Zone that holds Zombies. Not through a closed door.",
  },
  "low-profile": {
    text: "Your friends' stray shots never hit you. A Molotov does.",
  },
  lucky: {
    text: "You may roll the dice of an attack once more, on top of any other re-roll. The new roll stands. All-out dice stay as they fell.",
  },
  "point-blank": {
    text: "Any gun can hit your own Zone. There you pick the targets, and your misses harm no friend.",
  },
  scavenger: {
    text: "You can Search streets as well as rooms.",
  },
  "starts-with:*": {
    text: "You begin the mission with this card: {{card}}.",
  },
  "steady-hand": {
    text: "Your missed shots spare your friends. A Molotov does not.",
  },
  tactician: {
    text: "Take your turn whenever you like among the other heroes' turns.",
  },
};
