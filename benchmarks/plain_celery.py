"""Baseline: a Celery task per photo, torchvision transforms, eager torch, a commit per row."""

import os
from functools import cache

import psycopg
import torch
from celery import Celery
from PIL import Image
from safetensors.torch import load_file
from torch import nn
from torchvision import transforms

from gournet.model.bundle import SHIPPED

app = Celery("plain", broker=os.environ.get("PLAIN_BROKER"))
prepare = transforms.Compose([transforms.Resize((224, 224)), transforms.ToTensor()])


@cache
def network():
    """GourNet as the paper's table gives it, with the shipped weights."""
    widths = (3, 32, 64, 64, 64)
    blocks = [
        layer
        for i in range(4)
        for layer in (nn.Conv2d(*widths[i : i + 2], 3), nn.ReLU(), nn.MaxPool2d(2))
    ]
    layers = nn.Sequential(*blocks, nn.Flatten(), nn.Linear(9216, 64), nn.ReLU(), nn.Linear(64, 8))
    weights, names = (
        load_file(SHIPPED / "gournet.safetensors"),
        [*(f"convs.{i}" for i in range(4)), "dense", "out"],
    )
    in_order = (weights[f"{name}.{part}"] for name in names for part in ("weight", "bias"))
    layers.load_state_dict(dict(zip(layers.state_dict(), in_order, strict=True)))
    return layers.eval()


@cache
def database():
    return psycopg.connect(os.environ["PLAIN_DATABASE"], autocommit=True)


@app.task(name="classify", ignore_result=True)
def classify(path):
    with torch.inference_mode():
        chances = network()(prepare(Image.open(path).convert("RGB"))[None]).softmax(1)[0]
    database().execute(
        "INSERT INTO predictions VALUES (%s, %s, clock_timestamp())", (path, chances.tolist())
    )
