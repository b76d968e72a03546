export default {
  exit: "Evacuation",
};
