"""Each refusal as a sentence for a person."""

from actors.refusal import Code, Refusal

BY_CODE = {
    Code.BAD_REQUEST: "Запрос составлен неверно.",
    Code.INVALID_NAME: "Такое имя не подходит.",
    Code.UNAUTHORIZED: "Сервер вас не узнал. Войдите в комнату заново.",
    Code.FORBIDDEN_ROLE: "Вам это действие недоступно.",
    Code.WRONG_PIN: "Комната закрыта PIN-кодом, и этот код не подошёл.",
    Code.NO_SUCH_ROOM: "Комнаты с таким кодом нет. Проверьте код.",
    Code.NOT_FOUND: "По этому адресу ничего нет.",
    Code.BAD_METHOD: "Этот адрес не принимает такой метод HTTP.",
    Code.NO_PLAYER_SLOT: "Свободных мест за столом нет, но можно наблюдать.",
    Code.WRONG_PHASE: "Сейчас этого сделать нельзя.",
    Code.NOT_READY: "Для игры не хватает игроков.",
    Code.STALE_GAME: "Эта партия уже сменилась другой.",
    Code.STALE_MOVE: "Ход опоздал: положение в партии уже изменилось.",
    Code.NOT_YOUR_TURN: "Сейчас не ваш ход.",
    Code.CELL_ALREADY_SHOT: "Эта клетка уже открыта. Выберите другую.",
    Code.ILLEGAL_MOVE: "Правила не разрешают такой ход.",
    Code.GAME_ERROR: "В игре произошла ошибка, и действие не выполнено. Попробуйте другое.",
    Code.TOO_LARGE: "Запрос слишком велик: можно не больше 64 КиБ.",
    Code.RATE_LIMITED: "Слишком много запросов. Подождите немного.",
    Code.SERVER_BUSY: "Сервер занят. Попробуйте чуть позже.",
    Code.NO_ANSWER: "Сервер не успел ответить. Повторите запрос.",
}

BY_REASON = {
    "missing_field": "Не хватает поля «{field}».",
    "wrong_type": "В поле «{field}» ожидается {expected}.",
    "wrong_value": "В поле «{field}» недопустимое значение.",
    "not_one_of": "В поле «{field}» допустимо только: {choices}.",
    "too_high": "Значение поля «{field}» должно быть не больше {limit}.",
    "too_low": "Значение поля «{field}» должно быть не меньше {limit}.",
    "too_long": "Длина поля «{field}» должна быть не больше {limit}.",
    "too_short": "Длина поля «{field}» должна быть не меньше {limit}.",
    "unknown_option": "У этой игры нет настройки «{field}». Есть такие: {choices}.",
    "not_json": "Запрос должен быть в формате JSON, а в нём ошибка: {detail}.",
    "not_text": "Запрос не читается в кодировке {charset}. Отправьте его в UTF-8.",
    "not_object": "Запрос должен быть объектом JSON, то есть в фигурных скобках.",
    "too_deep": "В JSON слишком глубокая вложенность: можно не больше {limit} уровней.",
    "bad_encoding": "Не удалось распаковать запрос с Content-Encoding «{encoding}».",
    "unfinished_body": "Тело запроса пришло не целиком. Проверьте Content-Length.",
    "bad_http": "Запрос нарушает правила HTTP/1.1: {detail}.",
    "bad_upgrade": "Не удалось открыть WebSocket: {detail}.",
    "socket_only": "По этому адресу открывают WebSocket, а в запросе нет заголовка Upgrade.",
    "binary_frame": "Сервер принимает только текстовые кадры WebSocket.",
    "hello_first": "Первым кадром, в течение 10 секунд, должен быть hello с полем sessionToken.",
    "no_token": "В запросе нет sessionToken. Сначала войдите в комнату.",
    "name_empty": "Введите имя: в нём должен быть хотя бы один видимый знак.",
    "name_too_long": "Имя слишком длинное: можно не больше {limit} знаков.",
    "owner_only": "Это может сделать только ведущий.",
    "players_only": "Это могут делать только игроки.",
    "spectators_only": "Сесть за стол может только зритель.",
    "match_not_started": "Партия ещё не началась.",
    "match_running": "Во время партии этого сделать нельзя.",
    "match_over": "Партия уже закончилась.",
    "spectators_full": "Все места для зрителей заняты. Попробуйте позже.",
    "not_stored": "Действие не выполнено: сервер не смог записать его на диск. Повторите позже.",
    "too_many_tabs": "У вас открыто слишком много вкладок с игрой. Закройте лишние.",
    "too_many_connections": "К серверу открыто слишком много подключений. Попробуйте позже.",
    "other_origin": "Страница с другого сайта не может обращаться к этому серверу.",
    "room_full": "В комнате больше нет места.",
    "room_unavailable": "Комната сейчас недоступна. Попробуйте чуть позже.",
    "too_many_rooms": "На сервере уже открыто столько комнат, сколько разрешено.",
}

_TYPES = {
    "int": "целое число",
    "float": "число",
    "str": "строка",
    "bool": "true или false",
    "object": "объект",
    "array": "массив",
}
_LONGEST_DETAIL = 120  # some details quote the client


def say(refusal: Refusal) -> str:
    """A reason with no sentence of its own, such as a game may give, gets its code's."""
    details = {name: str(value)[:_LONGEST_DETAIL] for name, value in refusal.details.items()}
    if "expected" in details:
        details["expected"] = _TYPES.get(details["expected"], details["expected"])
    return BY_REASON.get(refusal.reason, BY_CODE[refusal.code]).format_map(details)
