export default {
  "pause.title": "Paused",
  "pause.text": "The administrator has stopped play. Clocks and bots are waiting too.",
  "pause.between": "Paused: the administrator has stopped all games.",
  "news.resumed": "The pause is over.",
  "news.chatOn": "Chat is back on.",
  "news.renamed": "The administrator has changed your name to {name}.",

  "outside.expelled": "The administrator has removed you from the room, or closed it.",
  "outside.played": "That tournament match is over.",

  "tournament.title": "Tournament: {title}",
  "tournament.GATHERING": "Gathering players",
  "tournament.RUNNING": "Under way, and you can still enter",
  "tournament.entrants": { one: "{count} player", other: "{count} players" },
  "tournament.go": "To the tournament",
};
