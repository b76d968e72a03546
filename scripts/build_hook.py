"""Builds the browser client into every wheel, so that installing the package is enough."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))
import node


class ClientHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if node.on_machine() else [node.REQUIREMENT]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        node.install_packages()
        node.npm("run", "build")
