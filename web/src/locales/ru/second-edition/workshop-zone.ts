export default { exit: "Эвакуация" };
