export default {
  "phase-began": { players: "The heroes act" },
  "game-ended": {
    goals: "Every goal is met. The mission is won!",
    "all-dead": "Nobody is left standing. The mission is lost.",
    death: "One death is one too many. The mission is lost.",
  },
  "fire-burned": "<who/> sets Zone {{zone}} ablaze",
  "objective-taken": { red: "<who/> takes an Objective" },
  escaped: "<who/> evacuates",
  "xp-gained": "<who/> gains {{xp}} adrenaline",
};
