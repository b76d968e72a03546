export default {
  water: {
    line: "+3 adrenaline",
    text: "Supplies. Drink on your turn, for no Action, to gain 3 adrenaline. Discarding gives nothing.",
  },
};
