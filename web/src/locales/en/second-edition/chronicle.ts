export default {
  "phase-began": { players: "The heroes act" },
  "game-ended": {
    death: "One death is one too many.",
  },
  "fire-burned": "<who/> sets Zone {{zone}} ablaze",
  "objective-taken": { red: "<who/> takes an Objective" },
  escaped: "<who/> evacuates",
  "xp-gained": "<who/> gains {{xp}} adrenaline",
};
