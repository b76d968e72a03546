import asyncio
import multiprocessing
import os
import time
from contextlib import closing

import pytest

from shamble import Refused
from shamble.server.errands import Errands, Terms
from tests.support.services import wait_until

pytestmark = pytest.mark.anyio

FOR_EVER = 3600
ONE = Terms(workers=1, niceness=19, seconds=FOR_EVER, waiting=1, patience=FOR_EVER)


def has_ended(pid):
    return pid not in [child.pid for child in multiprocessing.active_children()]


async def begun(errands):
    task = asyncio.create_task(errands.run(time.sleep, FOR_EVER))
    await asyncio.sleep(0)
    return task


async def test_work_is_done_in_one_other_process_at_low_priority():
    with closing(Errands(ONE)) as errands:
        pid = await errands.run(os.getpid)
        assert os.getpid() != pid == await errands.run(os.getpid)
        assert await errands.run(os.nice, 0) == 19
    wait_until(lambda: has_ended(pid), "the process to end")


async def test_a_full_queue_refuses_and_cancelling_ends_the_work():
    with closing(Errands(ONE)) as errands:
        pid = await errands.run(os.getpid)
        working, waiting = await begun(errands), await begun(errands)
        with pytest.raises(Refused, match="busy"):
            await errands.run(os.getpid)
        waiting.cancel()
        working.cancel()
        await asyncio.wait((working, waiting))
        wait_until(lambda: has_ended(pid), "the process to end")
        assert await errands.run(abs, -3) == 3


async def test_nobody_waits_for_ever_and_no_work_runs_for_ever():
    with closing(Errands(ONE._replace(patience=0, seconds=0.2))) as errands:
        working = await begun(errands)
        with pytest.raises(Refused, match="busy"):
            await errands.run(os.getpid)
        with pytest.raises(TimeoutError):
            await working


@pytest.mark.parametrize(
    ("errand", "logged"), [((int, "x"), "invalid literal"), ((os._exit, 1), "its process ended")]
)
async def test_a_failure_is_logged_and_spoils_no_other_errand(errand, logged, caplog):
    with closing(Errands(ONE)) as errands:
        with pytest.raises(Refused, match="The server failed"):
            await errands.run(*errand)
        assert logged in caplog.text
        assert await errands.run(abs, -3) == 3
