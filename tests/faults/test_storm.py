"""Short storms. benchmarks/storm.py runs long ones."""

from tests.faults.storm import storm_on_a_cluster, storm_on_one_laptop


def test_every_acknowledged_input_is_there_once_through_each_fault_of_a_cluster(tmp_path):
    happened = storm_on_a_cluster(tmp_path, rooms=6, count=6, seed=1)
    assert happened["resent"] > 0, "no fault met an input"
    for node in "ab":
        log = (tmp_path / node / "server.log").read_text()
        assert "Traceback" not in log, log


def test_every_acknowledged_input_is_there_once_through_kills_of_one_server(tmp_path):
    assert storm_on_one_laptop(tmp_path, rooms=6, count=2, seed=1)["resent"] > 0
