export default {
  zombie: {
    abomination: {
      text: "Гибнет только от урона 3 или Молотова. Приносит 5 адреналина.",
    },
  },
};
