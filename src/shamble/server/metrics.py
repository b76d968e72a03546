"""What a server counts, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram, generate_latest

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

INPUTS = Counter("shamble_inputs", "Inputs: accepted, or why they were refused.", ["outcome"])
INPUT_SECONDS = Histogram(
    "shamble_input_seconds", "From an input's arrival to its answer.", buckets=_SECONDS
)
COMMIT_SECONDS = Histogram(
    "shamble_commit_seconds", "How long an input waits for the database.", buckets=_SECONDS
)
ROOMS = Gauge("shamble_rooms", "Rooms in this node's memory.")
SOCKETS = Gauge("shamble_sockets", "Open WebSockets.")
DROPPED_READERS = Counter("shamble_dropped_readers", "Sockets closed for reading too slowly.")
BOT_DECISIONS = Counter("shamble_bot_decisions", "Questions answered by bots.")


def report() -> bytes:
    return generate_latest()
