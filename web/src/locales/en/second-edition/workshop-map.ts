export default {
  artifact: "Random rare weapon",
  tool: { exit: { name: "Evacuation" } },
};
