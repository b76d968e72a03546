export default {
  artifact: "Random rare weapon",
  exit: "Evacuation",
};
