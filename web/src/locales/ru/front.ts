export default {
  slogan: {
    dead: "Мертвецы не спешат.",
    friends: "А до друзей — одна ссылка.",
  },
  about:
    "Настолка про зомби на 1–6 игроков по правилам «Зомбицида»: «Чёрная чума» и второе издание. Вы спорите о плане, мы двигаем орду. С голосом и видео, без регистрации и установки.",
  create: "Создать комнату",
  draw: "Мастерская",
  defaultName: "Игрок",
  join: {
    code: "Код комнаты",
    submit: "Войти по коду",
    blank: "Введите код, который прислал друг.",
  },
  learn: "Научим за пять минут:",
  continue: {
    title: "Продолжить",
    round: "Раунд {{round}}",
    lobby: "Идёт сбор",
    players_one: "{{count}} игрок",
    players_few: "{{count}} игрока",
    players_many: "{{count}} игроков",
    players_other: "{{count}} игрока",
    visited: "{{code}} · {{date, datetime(day: numeric; month: short)}}",
    expires: "Хранится до {{date, datetime(dateStyle: short)}}",
    putOff: "Каждый ход продлевает срок.",
    resume: "Играть",
  },
  shelf: {
    title: "Куда идём?",
    all_one: "Показать все ({{count}})",
    all_few: "Показать все ({{count}})",
    all_many: "Показать все ({{count}})",
    all_other: "Показать все ({{count}})",
    random: "Случайное",
    folder: "Приключения этого сервера",
    fewer: "Свернуть",
  },
  quest: {
    minutes: "{{minutes}} мин",
    easy: "Легко",
    medium: "Средне",
    hard: "Трудно",
    measured: "Побед у ботов: {{percent}}%",
    measuredIn: "Партий сыграно ботами: {{games}}, из них выиграно: {{wins}}",
  },
  reference: {
    title: "Правила",
    failed: "Правила не загрузились. Проверьте связь и обновите страницу.",
    rule: "Открыть правило",
    ruleFor: "Открыть правило: {{about}}",
  },
  unofficial:
    "Неофициальный фанатский проект. Не связан с создателями «Зомбицида» и не одобрен ими.",
  credits: {
    title: "Благодарности",
    game: "Игра",
    gameText:
      "Shamble следует правилам игр «Зомбицид: Чёрная чума» и «Зомбицид. Второе издание» от Guillotine Games и CMON. Эти названия принадлежат их владельцам. Карты местности, оформление и тексты здесь наши собственные. Понравилось — купите коробку.",
    icons: "Значки и портреты",
    iconsText:
      "Взяты из коллекции Game-icons.net, перекрашены и вставлены в рамки. Её художники: {{artists, list}}.",
    fonts: "Шрифты",
    fontsText: "{{fonts, list}} — по лицензии SIL Open Font License 1.1.",
  },
  rules: {
    "black-plague": {
      short: "Чёрная чума",
      name: "Чёрная чума · деревня, мечи и заклинания",
      number: "Деревня · № {{number}}",
      first: "Деревня · начало",
      own: "Деревня · авторское",
    },
    "second-edition": {
      short: "Второе издание",
      name: "Второе издание · кампания в городе",
      number: "Город · миссия {{number}}",
      own: "Город · авторское",
      first: "Город · миссия {{number}}",
    },
  },
};
