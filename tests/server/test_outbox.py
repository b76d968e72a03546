from shamble.server.outbox import MAX_WAITING, Outbox
from tests.server.links import Link
from tests.support.wire import HEARTBEAT


def test_a_reader_that_falls_far_behind_is_let_go_without_a_gap():
    outbox, half = Outbox(link := Link()), b"x" * (MAX_WAITING // 2 + 1)
    for frame in (half, half, half, b"later"):
        outbox.send_frame(frame)
    assert (link.frames, link.aborted, outbox.closed) == ([half, half], True, True)


def test_a_reader_that_lags_misses_only_sound():
    outbox, snapshot = Outbox(link := Link()), b"x" * 100_000
    outbox.send_frame(b"sound", lossy=True)
    outbox.send_frame(snapshot)
    outbox.send_frame(b"late sound", lossy=True)
    outbox.send_frame(b"update")
    assert link.frames == [b"sound", snapshot, b"update"]


def test_a_heartbeat_only_fills_a_silence():
    outbox = Outbox(link := Link())
    outbox.send_frame(b"update")
    outbox.beat()
    assert link.frames == [b"update"]
    outbox.beat()
    outbox.beat()
    assert [frame.endswith(HEARTBEAT.encode()) for frame in link.frames[1:]] == [True, True]
