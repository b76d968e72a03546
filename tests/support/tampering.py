"""Data that is nearly right, which gets further into a reader than noise does."""

import copy
import zlib

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from msgspec import json

from shamble.game import codec

JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.text(max_size=8)
    | st.sampled_from([-1, 0, 1, 7, 2**31, 10**18, 0.5]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=4,
)


def quick(examples):
    """The same examples in every run."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def places(data, path=()):
    """The path of every part of some JSON data, and the part."""
    parts = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data)
        if isinstance(data, list)
        else ()
    )
    for key, part in parts:
        yield (*path, key), part
        yield from places(part, (*path, key))


def tampered(data):
    """With one part removed, or replaced by junk or by another part of the same type."""
    everything = list(places(data))

    @st.composite
    def one_change(draw):
        (*parents, key), old = draw(st.sampled_from(everything))
        changed = holder = copy.deepcopy(data)
        for parent in parents:
            holder = holder[parent]
        alike = [part for _, part in everything if type(part) is type(old)]
        if draw(st.integers(0, 4)) == 0:
            del holder[key]
        else:
            holder[key] = draw(st.sampled_from(alike) | JUNK)
        return changed

    return one_change()


def opened_up(save):
    return json.decode(zlib.decompress(save.partition(b"\n")[2]))


def sealed(data):
    """A save with a good checksum, whatever it holds."""
    return codec.pack(data)
