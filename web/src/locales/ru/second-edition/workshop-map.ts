export default {
  tool: { exit: { name: "Эвакуация" } },
};
