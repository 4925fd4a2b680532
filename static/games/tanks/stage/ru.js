export default {
  field: "Поле боя",
  rank: "Место",
  kills: "Подбито",
  deaths: "Потери",
};
