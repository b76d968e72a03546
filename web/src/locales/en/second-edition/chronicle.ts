export default {
  "phase-began": { players: "The heroes act", spawn: "Zombies spawn" },
  "game-ended": {
    conceded: "The team gives up.",
    death: "One death is one too many.",
  },
  "door-opened": "<who/> breaks open the door to Zone {{zone}}",
  "fire-burned": "Zone {{zone}} goes up in flames",
  "objective-taken": { red: "<who/> takes an Objective" },
  escaped: "<who/> evacuates",
  "xp-gained": "<who/> gains {{count}} adrenaline",
};
