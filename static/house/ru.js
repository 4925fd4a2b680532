export default {
  "pause.title": "Пауза",
  "pause.text": "Администратор остановил игру. Часы и боты тоже ждут.",
  "pause.between": "Пауза: администратор остановил все игры.",
  "news.resumed": "Пауза закончилась.",
  "news.chatOn": "Чат снова работает.",
  "news.renamed": "Администратор изменил ваше имя: теперь вы {name}.",

  "outside.expelled": "Администратор удалил вас из комнаты или закрыл её.",
  "outside.played": "Эта турнирная партия закончилась.",

  "tournament.title": "Турнир: {title}",
  "tournament.GATHERING": "Собираем участников",
  "tournament.RUNNING": "Уже идёт, но войти ещё можно",
  "tournament.entrants": {
    one: "{count} участник",
    few: "{count} участника",
    many: "{count} участников",
  },
  "tournament.go": "К турниру",
};
