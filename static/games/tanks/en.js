export default {
  "rule.goal": {
    one: "The first to destroy {count} tank wins, or the best score when time is up.",
    other: "The first to destroy {count} tanks wins, or the best score when time is up.",
  },
  "rule.shots": "A tank has one shell in the air at a time. Brick breaks; steel does not.",
  "rule.return": "A destroyed tank returns after two seconds, briefly shielded.",
  "rule.join": "Anyone may join a running fight, in a free seat or a bot’s.",

  "option.goal": "Points to win",
  "option.seconds": "Time limit",

  fighting: "The fight is on",
  wonBy: "The most tanks destroyed.",
  drawn: "The best scores are level.",

  pad: "Drive",
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  fire: "Fire",
  "keys.drive": "Drive: arrows or WASD",
  "keys.fire": "Fire: Space or Enter",

  join: "Join the fight",
  botYields: "A bot will give you its seat.",
  out: "You resigned. Your score will restart.",
  rejoin: "Rejoin",
  full: "Every seat is taken. You are watching.",
  slow: "Slow link: your tank answers later",
  jerky: "Slow link: the picture may jerk",
};
