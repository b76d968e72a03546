export default {
  close: "Закрыть",
  language: "Язык",
};
