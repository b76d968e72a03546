export default {
  artifact: "Случайное редкое оружие",
  tool: { exit: { name: "Эвакуация" } },
};
