export default {
  field: "Battlefield",
  rank: "Place",
  kills: "Kills",
  deaths: "Deaths",
};
