export default {
  zombie: {
    abomination: {
      text: "Only Damage 3 or a Molotov kills it. Worth 5 adrenaline.",
    },
  },
};
