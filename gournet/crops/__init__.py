"""Crops' facts, as data: conditions, advice, action levels and look-alikes."""

import tomllib
from functools import cache
from importlib import resources

from pydantic import TypeAdapter

from gournet.domain.crop import Condition, Crop


@cache
def mango() -> Crop:
    facts = tomllib.loads(resources.files(__name__).joinpath("mango.toml").read_text("utf-8"))
    return Crop(TypeAdapter(dict[str, Condition]).validate_python(facts))
