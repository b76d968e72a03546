export default {
  exit: "Эвакуация",
};
