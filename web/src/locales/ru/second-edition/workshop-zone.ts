export default { artifact: "Случайное редкое оружие", exit: "Эвакуация" };
