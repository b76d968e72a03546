"""A screen and loudspeakers for browsers that will not do without, on a machine with neither."""

import os
from typing import Any

from tests.support.services import Service, program


class Screen(Service):
    @property
    def environment(self) -> dict[str, str]:
        return {"DISPLAY": f":{self._number()}"}

    def _command(self) -> list[Any]:
        screen = ("-screen", "0", "1600x1200x24")
        return [program("Xvfb"), *screen, "-nolisten", "tcp", "-displayfd", "1"]

    def _answers(self) -> bool:
        return self._number() is not None

    def _number(self) -> str | None:
        return next(filter(str.isdigit, self.log.read_text().splitlines()), None)


class Speakers(Service):
    @property
    def environment(self) -> dict[str, str]:
        return {"PULSE_SERVER": f"unix:{self.folder}/socket"}

    def _command(self) -> list[Any]:
        return [
            *(program("pulseaudio"), "-n", "--exit-idle-time=-1", "--use-pid-file=no"),
            "--load=module-null-sink rate=48000 norewinds=1",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={self.folder}/socket",
        ]

    def _options(self) -> dict[str, Any]:
        return {"env": {"PATH": os.environ["PATH"], "HOME": str(self.folder)}}

    def _answers(self) -> bool:
        return (self.folder / "socket").exists()
