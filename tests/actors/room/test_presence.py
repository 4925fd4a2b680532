from actors.room.messages import HangUp
from tests.actors.room.bench import Bench

HOUR = 3600


def attendance(bench, member):
    seat = bench.state(member)["seats"][0]
    return "online" if seat["online"] else "absent" if seat["absent"] else "offline"


def test_a_request_keeps_a_member_online_for_ten_seconds():
    bench = Bench()
    member = bench.join(stays=False)
    bench.wait(9)
    bench.visit(member)
    bench.wait(9.9)
    assert (attendance(bench, member), bench.room.version) == ("online", 1)
    bench.wait(0.2)
    assert (attendance(bench, member), bench.room.version) == ("offline", 2)
    bench.wait(60)
    assert attendance(bench, member) == "absent"


def test_an_old_connection_closing_after_a_new_one_opened_leaves_the_member_online():
    bench = Bench()
    member = bench.join(stays=False)
    old, new = bench.connect(member), bench.connect(member)
    bench.wait(HOUR)
    bench.send(HangUp(old))
    bench.wait(HOUR)
    assert attendance(bench, member) == "online"
    bench.send(HangUp(new))
    bench.wait(0)
    assert attendance(bench, member) == "offline"


def test_the_gap_between_two_long_polls_is_not_an_absence():
    bench = Bench()
    member = bench.join(stays=False)
    for _ in range(3):
        poll = bench.connect(member)
        bench.wait(25)
        bench.send(HangUp(poll, expected_back=True))
        bench.wait(2)
    assert bench.room.version == 1


def test_spectators_are_forgotten_after_two_hours_and_players_after_a_day():
    bench = Bench()
    player, watcher = bench.join(stays=False), bench.join(role="spectator", stays=False)
    bench.wait(2 * HOUR)
    assert watcher in bench.room.members
    bench.wait(11)
    assert bench.visit(watcher) == "UNAUTHORIZED"
    bench.wait(22 * HOUR - 11)
    assert player in bench.room.members
    bench.wait(11)
    assert bench.visit(player) == "UNAUTHORIZED"


def test_a_command_on_a_socket_counts_as_a_request():
    bench = Bench()
    member = bench.join()
    bench.wait(HOUR)
    bench.do(member, "config")
    bench.go_home(member)
    bench.wait(9.9)
    assert attendance(bench, member) == "online"
