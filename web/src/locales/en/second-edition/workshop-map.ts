export default {
  tool: { exit: { name: "Evacuation" } },
};
