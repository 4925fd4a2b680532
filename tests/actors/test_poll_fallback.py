import trio

from tests.actors.cast import Person, play_a_shot, refusal_of, two_players


async def later(seconds, action, *arguments):
    await trio.sleep(seconds)
    await action(*arguments)


async def test_a_long_poll_wakes_the_moment_the_room_changes(autojump_clock, directory, nursery):
    players = await two_players(directory)
    version = (await players[0].state())["version"]
    nursery.start_soon(later, 3, play_a_shot, players)
    seen = await players[0].poll(version)
    assert (seen.version, trio.current_time()) == (version + 1, 3)


async def test_a_poll_at_any_other_version_is_answered_at_once(autojump_clock, directory):
    person = await Person.join(directory)
    for version in (None, 0, 999_999):
        assert (await person.poll(version)).version == (await person.state())["version"]
    assert trio.current_time() == 0


async def test_polling_with_nothing_new_waits_its_time_and_keeps_the_member_online(
    autojump_clock, directory
):
    person = await Person.join(directory)
    version = (await person.state())["version"]
    for _ in range(4):
        assert (await person.poll(version)).version == version
    assert trio.current_time() == 100


async def test_an_abandoned_poll_does_not_keep_the_member_online(autojump_clock, directory):
    anna, boris = await Person.join(directory), await Person.join(directory)
    async with boris.watching():
        with trio.move_on_after(15):
            await anna.poll((await anna.state())["version"])
        await trio.sleep(0.1)
        assert not (await boris.state())["seats"][0]["online"]


async def test_leaving_ends_ones_waiting_poll_with_a_refusal(autojump_clock, directory, nursery):
    person = await Person.join(directory)
    nursery.start_soon(later, 3, person.leave)
    assert await refusal_of(person.poll((await person.state())["version"])) == "UNAUTHORIZED"
    assert trio.current_time() == 3
