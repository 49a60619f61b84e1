"""Settings: flags override GOURNET_* variables, which override gournet.toml."""

import os
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import platformdirs
from pydantic import AfterValidator, Field, PrivateAttr, ValidationError

from gournet.domain.conditions import class_name
from gournet.domain.policy import AnyCase, OrchardRules, Policy, Smtp
from gournet.runtime.errors import UsageError, suggestion

FILE_NAME = "gournet.toml"
_PREFIX = "GOURNET_"
_DEFAULT_HOME = "gournet-data"
_NAMED_BY_USERS = ("orchards", "source_map")  # tables whose keys are folder names

Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]


class Settings(Policy):
    """The shared policy, and what belongs to this machine alone."""

    home: Folder = Field(Path(_DEFAULT_HOME), validate_default=True)
    database_url: str | None = Field(None, repr=False)
    broker_url: str | None = Field(None, repr=False, pattern=r"^(rediss?|redis\+socket)://")
    second_opinion: Annotated[Literal["auto", "always", "never"], AnyCase] = "auto"
    device: Annotated[Literal["cpu", "cuda", "torch-cpu"], AnyCase] = "cpu"
    concurrency: int | None = Field(None, gt=0, le=512)
    cache_dir: Folder = Field(default_factory=lambda: platformdirs.user_cache_path("gournet"))
    backbone_dir: Folder | None = None
    orchard_depth: int = Field(1, gt=0, le=8)
    source_map: dict[str, Folder] = Field(default_factory=dict)
    scan_seconds: float = Field(3, gt=0)
    lease_seconds: float = Field(75, ge=2)
    password: str | None = Field(None, repr=False)
    allowed_hosts: list[str] = Field(default_factory=list)
    smtp_password: str | None = Field(None, repr=False)
    config: Folder | None = None  # the file that was read
    _from_file: set[str] = PrivateAttr(default_factory=set)

    @property
    def processes(self) -> int:
        """One per core for int8. With torch, one process feeds the device from threads."""
        return self.concurrency or (cores() if self.device == "cpu" else 1)

    @property
    def reports(self) -> Path:
        return self.home / "reports"

    def policy_changes(self, *, with_file: bool = True) -> dict[str, Any]:
        keys = set(Policy.model_fields) - (set() if with_file else self._from_file)
        return self.model_dump(mode="json", include=keys, exclude_unset=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def load_settings(**flags: Any) -> Settings:
    given = {key: value for key, value in flags.items() if value is not None}
    variables = _from_environment()
    chosen = variables | given
    places = [Path(FILE_NAME), Path(chosen.get("home", _DEFAULT_HOME), FILE_NAME)]
    path = Path(chosen["config"]) if "config" in chosen else next(filter(Path.exists, places), None)
    in_file = _from_file(path) if path else {}
    try:
        settings = Settings.model_validate(in_file | chosen)
    except ValidationError as error:
        # A misspelt key also leaves the right one missing; the misspelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        place = [str(part) for part in fault["loc"]]
        if place[0] in given:
            name = f"--{place[0].replace('_', '-')}"
        else:
            name = (
                _PREFIX + place[0].upper()
                if place[0] in variables
                else f"{path}: {'.'.join(place)}"
            )
        raise UsageError(f"{name}: {_explain(fault['type'], fault['msg'], place)}") from None
    settings._from_file = set(in_file) - set(chosen)
    return settings


def _explain(kind: str, message: str, place: list[str]) -> str:
    if kind == "string_pattern_mismatch":
        return "must start with redis:// or rediss://"
    if kind != "extra_forbidden":
        return message.removeprefix("Value error, ")
    section = Settings if len(place) == 1 else Smtp if place[0] == "smtp" else OrchardRules
    return f"unknown setting{suggestion(place[-1], section.model_fields)}"


def _from_environment() -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, value in os.environ.items():
        key = name.removeprefix(_PREFIX).lower()
        if not name.startswith(_PREFIX) or not value:
            continue
        if key == "source_map":
            values[key] = dict(pair.partition("=")[::2] for pair in value.split(";") if pair)
        elif key == "allowed_hosts":
            values[key] = value.replace(",", " ").split()
        elif key in Settings.model_fields:
            values[key] = value
        elif hint := suggestion(
            name, (_PREFIX + key.upper() for key in Settings.model_fields), 0.9
        ):
            raise UsageError(f"{name}: unknown setting{hint}")
    return values


def _from_file(path: Path) -> dict[str, Any]:
    try:
        values = _tidy(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise UsageError(f"{path}: {error}") from error
    for key in ("home", "cache_dir", "backbone_dir"):
        if isinstance(values.get(key), str):  # relative to the file, wherever it is read from
            values[key] = path.parent / Path(values[key]).expanduser()
    return values | {"config": path}


def _tidy(table: dict[str, Any], *, keep_keys: bool = False) -> dict[str, Any]:
    """Let 'Report-Time' stand for report_time."""
    tidied = {}
    for key, value in table.items():
        name = key if keep_keys else class_name(key)
        if name in tidied:
            raise UsageError(f"{FILE_NAME}: {name} is set twice")
        named = name in _NAMED_BY_USERS and not keep_keys
        tidied[name] = _tidy(value, keep_keys=named) if isinstance(value, dict) else value
    return tidied
