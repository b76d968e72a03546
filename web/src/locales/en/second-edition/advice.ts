export default {
  toll: { loses: "The mission will be lost.", "may-lose": "The mission may be lost." },
};
