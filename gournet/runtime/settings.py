"""This machine's settings: flags override GOURNET_* variables, which override gournet.toml.

Report settings come the same ways, but live in the database. Here they are only gathered.
"""

import os
import re
import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import platformdirs
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from gournet.runtime.errors import UsageError
from gournet.runtime.home import Home
from gournet.runtime.secret_files import SMTP_PASSWORD, read_secret
from gournet.runtime.spelling import snake_case, suggestion

FILE_NAME = "gournet.toml"
PREFIX = "GOURNET_"
DEFAULT_HOME = "gournet-data"
_NAMED_BY_USERS = ("orchards", "source_map")  # tables whose keys are folder names


def from_text(parse: Callable[[str], object]) -> BeforeValidator:
    """For a value that a variable can only give as text."""
    return BeforeValidator(lambda value: parse(value) if isinstance(value, str) else value)


AnyCase = from_text(lambda text: text.strip().lower())
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]
_Pairs = from_text(lambda text: dict(p.partition("=")[::2] for p in text.split(";") if p))
_Words = from_text(lambda text: text.replace(",", " ").split())


def _site_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^/\s?#@]+/?", text.strip(), re.IGNORECASE):
        raise ValueError("write it like https://mango.example.org, with no path")
    return text.strip().rstrip("/").lower()


class Requested(BaseModel):
    """What is not a setting of this machine, by where it was given. Not yet checked."""

    file: dict[str, Any] = {}
    variables: dict[str, Any] = {}
    flags: dict[str, Any] = {}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    home: Folder = Path(DEFAULT_HOME)
    database_url: str | None = Field(None, repr=False)
    broker_url: str | None = Field(None, repr=False, pattern=r"^(rediss?|redis\+socket)://")
    second_opinion: Annotated[Literal["auto", "always", "never"], AnyCase] = "auto"
    device: Annotated[Literal["cpu", "cuda", "torch-cpu"], AnyCase] = "cpu"
    concurrency: int | None = Field(None, gt=0, le=512)
    cache_dir: Folder = Field(default_factory=lambda: platformdirs.user_cache_path("gournet"))
    backbone_dir: Folder | None = None
    orchard_depth: int | None = Field(None, gt=0, le=8)  # unless given, the source keeps its own
    source_map: Annotated[dict[str, Folder], NoDecode, _Pairs] = {}
    scan_seconds: float = Field(3, gt=0)
    lease_seconds: float = Field(75, ge=2)
    password: str | None = Field(None, repr=False)
    allowed_hosts: Annotated[list[str], NoDecode, _Words] = []
    public_url: Annotated[str, AfterValidator(_site_address)] | None = None
    trusted_proxy: str | None = None
    inbox_gigabytes: float = Field(50, gt=0)
    smtp_password: str | None = Field(None, repr=False)
    config: Folder | None = None  # the file that was read
    requested: Requested = Field(Requested(), repr=False)

    @property
    def processes(self) -> int:
        """One per core for int8. With torch, one process feeds the device from threads."""
        return self.concurrency or (cores() if self.device == "cpu" else 1)

    @property
    def paths(self) -> Home:
        return Home(self.home)

    @property
    def mail_password(self) -> str:
        return self.smtp_password or read_secret(self.paths, SMTP_PASSWORD)

    def mounted(self, source: bytes) -> bytes:
        """Where a source lies on this machine."""
        mapping, path = self.source_map, os.fsdecode(source)
        if path == self.paths.inbox.name:
            return os.fsencode(self.paths.inbox)
        here = mapping.get(path) or mapping.get(f"{path}/") or mapping.get(os.path.basename(path))
        return os.fsencode(here) if here else source


MACHINE_KEYS = frozenset(Settings.model_fields) - {"requested"}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def load_settings(report_keys: Collection[str], **given: Any) -> Settings:
    """`report_keys` are the other settings that there are, and `given` are the flags."""
    known = {*MACHINE_KEYS, *report_keys}
    flags = {key: value for key, value in given.items() if value is not None}
    variables = _variables(known)
    chosen = variables | flags
    places = [Path(FILE_NAME), Path(chosen.get("home", DEFAULT_HOME), FILE_NAME)]
    path = Path(chosen["config"]) if "config" in chosen else next(filter(Path.exists, places), None)
    file = _read_file(path) if path else {}
    if unknown := file.keys() - known:
        raise UsageError(
            f"{path}: {min(unknown)}: unknown setting{suggestion(min(unknown), known)}"
        )

    def part(values: Mapping[str, Any], keys: Collection[str]) -> dict[str, Any]:
        return {key: value for key, value in values.items() if key in keys}

    requested = Requested(
        file=part(file, report_keys),
        variables=part(variables, report_keys),
        flags=part(flags, report_keys),
    )
    # Arguments outrank the variables that Settings reads, so the file's give way here.
    own = part(file, MACHINE_KEYS - variables.keys()) | part(flags, MACHINE_KEYS)
    try:
        return Settings(**own, requested=requested)
    except ValidationError as error:
        fault = error.errors()[0]
        is_url = fault["type"] == "string_pattern_mismatch"
        cause = "must start with redis:// or rediss://" if is_url else fault["msg"]
        cause = cause.removeprefix("Value error, ")
        raise UsageError(f"{as_given(fault['loc'], flags, variables, path)}: {cause}") from None


def as_given(
    place: Sequence[object], flags: Collection[str], variables: Collection[str], file: Path | None
) -> str:
    """A setting's name as the user wrote it."""
    key = str(place[0])
    if key in flags:
        return f"--{key.replace('_', '-')}"
    return PREFIX + key.upper() if key in variables else f"{file}: {'.'.join(map(str, place))}"


def _variables(known: Collection[str]) -> dict[str, str]:
    names = {PREFIX + key.upper(): key for key in known}
    given = {name: value for name, value in os.environ.items() if name.startswith(PREFIX) and value}
    for name in given.keys() - names.keys():
        if hint := suggestion(name, names, 0.9):
            raise UsageError(f"{name}: unknown setting{hint}")
    return {names[name]: value for name, value in given.items() if name in names}


def _read_file(path: Path) -> dict[str, Any]:
    # Not pydantic-settings' own reader, which refuses the byte-order mark that Notepad writes.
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
    tidied = {}
    for key, value in table.items():
        name = key if keep_keys else snake_case(key)
        if name in tidied:
            raise UsageError(f"{FILE_NAME}: {name} is set twice")
        named = name in _NAMED_BY_USERS and not keep_keys
        tidied[name] = _tidy(value, keep_keys=named) if isinstance(value, dict) else value
    return tidied
