export default {
  "no-skill": "This hero has no skill for that.",
  "no-exit": "Evacuation is from another Zone.",
  "exit-shut": "Evacuation opens once the other goals are met.",
  "no-partner": "A trade needs another hero in the same Zone.",
  "bad-share": "Every hit has to go to someone who can take it.",
  taken: "Someone else got to that hero first.",
  "bad-team": "That team cannot play this mission.",
};
