import trio

from tests.actors.cast import Person, bot_to_move, count_tasks, start_actors


async def pauses_of_the_bot(person):
    pauses = []
    while not (state := await person.state())["result"]:
        if state["turn"] == 0:
            await person.shoot()
        else:
            began = trio.current_time()
            await person.poll(state["version"])
            pauses.append(trio.current_time() - began)
    return pauses


async def test_the_bot_pauses_500_to_900_ms_before_each_move(autojump_clock, directory):
    pauses = await pauses_of_the_bot(await bot_to_move(directory))
    assert 0.5 <= min(pauses) < 0.6
    assert 0.8 < max(pauses) <= 0.9


async def test_a_delay_of_zero_plays_a_whole_match_in_no_time(autojump_clock, nursery):
    person = await bot_to_move(start_actors(nursery, bot_delay=(0, 0)))
    assert set(await pauses_of_the_bot(person)) == {0}


async def test_people_coming_and_going_do_not_restart_its_pause(autojump_clock, directory):
    person = await bot_to_move(directory)
    ply = (await person.state())["ply"]
    for _ in range(9):
        await trio.sleep(0.1)
        await (await Person.join(directory)).leave()
    assert (await person.state())["ply"] == ply + 1


async def test_a_reset_while_it_waits_discards_the_move(autojump_clock, directory):
    person = await bot_to_move(directory)
    await trio.sleep(0.4)
    reset = await person.do("reset", confirm=True)
    await trio.sleep(5)
    assert (await person.state())["version"] == reset.version


async def test_after_a_reset_and_a_new_start_it_takes_a_whole_pause(autojump_clock, directory):
    person = await bot_to_move(directory)
    await trio.sleep(0.49)
    while True:
        await person.do("reset", confirm=True)
        await person.do("start")
        if (await person.state())["turn"] == 1:
            break
    await trio.sleep(0.49)
    assert (await person.state())["ply"] == 0
    await trio.sleep(0.42)
    assert (await person.state())["ply"] == 1


async def test_a_bot_that_loses_its_seat_ends(autojump_clock, directory):
    person = await Person.join(directory)
    await trio.sleep(1)
    without_bot = count_tasks()
    await person.do("config", mode="bot")
    await trio.sleep(1)
    assert count_tasks() == without_bot + 1
    await person.do("config", mode="pvp")
    await trio.sleep(1)
    assert count_tasks() == without_bot


async def test_bots_prepare_and_play_any_game_among_themselves(autojump_clock, directory):
    person = await Person.join(directory)
    await person.do("stand")
    await person.do("config", game="race", mode="bot")
    await person.do("start")
    await trio.sleep(20)
    assert (await person.state())["result"]["reason"] == "won"
