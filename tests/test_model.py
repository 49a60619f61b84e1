"""The shipped model and its backbone."""

import hashlib
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import cv2
import numpy as np
import pytest
import torch

from gournet.model.bundle import SHIPPED, copy_parts, load_bundle, save_arrays, seal_bundle
from gournet.model.network import GourNet
from gournet.model.preprocess import Shown, level_leaf
from gournet.model.serving import backbone as backbone_module
from gournet.model.serving.backbone import Backbone
from gournet.model.serving.classifier import Classifier
from gournet.photos.decode import decode_file
from gournet.runtime.errors import BackboneUnavailable
from gournet.runtime.progress import silent
from gournet.runtime.settings import Settings
from tests.support.photos import encoded, jpeg, pixels
from tests.support.visitor import Visitor


def test_gournet_has_the_papers_size_and_batch_norm_folds_away():
    assert sum(parameter.numel() for parameter in GourNet().parameters()) == 683_656
    assert sum(array.size for array in load_bundle(SHIPPED).arrays("gournet").values()) == 683_656
    torch.manual_seed(0)
    trained, plain, batch = (
        GourNet(batch_norm=True),
        GourNet(),
        torch.randint(255, (4, 3, 224, 224), dtype=torch.uint8),
    )
    trained(batch)
    plain.load_state_dict(trained.eval().folded_weights())
    assert torch.allclose(plain(batch)[0], trained(batch)[0], atol=1e-4)


def test_the_shipped_model_meets_its_laboratory_targets(make_farm, data, backbone):
    farm = make_farm(second_opinion="auto")
    found = farm.scores(
        data / "mangoleafbd",
        "--splits",
        data / "mangoleafbd-splits.csv",
        "--column",
        "by_leaf",
        "--html",
        "scores.html",
    )
    assert found["photos"] == 400
    assert found["gournet_accuracy"]["share"] >= 0.97 and found["accuracy"]["share"] >= 0.98
    assert found["healthy_cleared"]["share"] >= 0.85 and found["unhealthy_cleared"]["count"] == 0
    assert found["settled_by_gournet"]["count"] == found["healthy_cleared"]["count"]
    assert found["undecided"]["share"] <= 0.03
    assert "Calibration" in (farm.folder / "scores.html").read_text()


def test_other_peoples_photos_get_sound_verdicts(make_farm, data, backbone):
    found = make_farm(second_opinion="auto").scores(data / "other-orchards/light-background")
    assert found["balanced_accuracy"] >= 0.8 and found["undecided"]["share"] <= 0.5
    assert found["unhealthy_called_healthy"]["share"] <= 0.15


def test_fruit_and_documents_get_no_diagnosis(make_farm, data, backbone):
    folders = [data / "not-mango/test" / name for name in ("fruit", "documents")]
    lines = make_farm(second_opinion="auto").run("classify", *folders, "--json").stdout.splitlines()
    verdicts = [{leaf["verdict"] for leaf in json.loads(line)["leaves"]} for line in lines]
    assert np.mean([bool(said - {"unsure", "not_a_leaf"}) for said in verdicts]) <= 0.02


def test_the_torch_back_end_gives_the_same_verdicts(make_farm, held_out, backbone):
    verdicts = []
    for device in ("cpu", "torch-cpu"):
        farm = make_farm(second_opinion="always", device=device)
        for i, example in enumerate(held_out[::10]):
            farm.drop(f"north/{i}.jpg", example.path.read_bytes())
        farm.work()
        verdicts.append([(row["verdict"], row["decided_by"]) for row in farm.rows()])
    assert sum(a == b for a, b in zip(*verdicts, strict=True)) >= 38
    assert {network for _, network in verdicts[1]} == {"second_opinion"}


def test_gournet_clears_a_healthy_leaf_only_on_a_pale_background(held_out):
    classifier = Classifier(load_bundle(SHIPPED), Settings(second_opinion="never"))
    photos = [decode_file(e.path).pixels for e in held_out if e.label == "healthy"][:10]
    dim = [(photo * 0.45).astype(np.uint8) for photo in photos]
    assert sum(p.verdict == "healthy" for p in classifier([*map(Shown, photos)])) >= 8
    assert all(p.wants_second_opinion for p in classifier([*map(Shown, dim)]))


@pytest.mark.parametrize("turns", [0, 1])
def test_the_first_mark_lies_on_the_lesion_however_the_leaf_lies(held_out, backbone, turns):
    classifier, hits = Classifier(load_bundle(SHIPPED), Settings(second_opinion="always")), []
    for example in [e for e in held_out if e.label == "healthy"][::5]:
        photo = np.rot90(decode_file(example.path).pixels, turns).copy()
        size = np.array(photo.shape[1::-1])
        spot = level_leaf(photo).in_photo(0.35, 0.5) * size
        for radius, colour in ((13, (170, 150, 40)), (9, (45, 28, 18))):
            cv2.circle(photo, spot.astype(int), radius, colour, -1)
        [prediction] = classifier([Shown(photo)])
        hits.append(any(np.hypot(*(m * size - spot)) < 25 for m in prediction.sight.marks[:1]))
    assert np.mean(hits) >= 0.8


def test_rings_are_in_review_and_reports_but_never_in_an_audit(make_farm, held_out, backbone):
    farm = make_farm(second_opinion="auto")
    for i, example in enumerate([e for e in held_out if e.label == "anthracnose"][:24]):
        farm.drop(f"north/survey-1/{i}.jpg", example.path.read_bytes())
    farm.work()
    visitor = Visitor(farm)
    assert "Rings mark where" in farm.words("north")
    assert "<circle" in visitor.get("/review?leaf=1").text
    audit = visitor.get(visitor.start_audit("north")).text
    assert "/leaves/" in audit and "rings" not in audit


def test_flawed_photos_get_a_reason_and_no_diagnosis(farm):
    farm.drop("north/blank.png", encoded(np.full((99, 99, 3), 220, np.uint8), "PNG"))
    farm.drop("north/dark.png", encoded(pixels(1) // 12, "PNG"))
    farm.work()
    assert [row["verdict"] for row in farm.rows()] == ["not_a_leaf", "unsure"]
    assert "retake it in daylight" in farm.report("north")


def test_without_the_backbone_work_goes_on_and_is_redone_when_it_comes(
    make_farm, tmp_path, backbone
):
    offline = tmp_path / "offline"
    farm = make_farm(
        second_opinion="auto", cache_dir=tmp_path / "cache", backbone_dir=offline, concurrency=1
    )
    farm.drop("north/a.jpg", jpeg(1, "die_back"))
    farm.run("run", farm.photos)
    assert [row["verdict"] for row in farm.rows()] == ["unsure"]
    assert "model.safetensors is missing" in farm.run("status").stdout
    assert "Its network could not be fetched" in farm.page("north")
    farm.start_all()
    farm.wait_until(lambda: "watching" in farm.log())
    shutil.copytree(backbone.weights.parent, offline)
    farm.wait_until(lambda: farm.rows()[0]["decided_by"] == "second_opinion")
    farm.wait_until(lambda: "second opinion" not in farm.page("north"))
    farm.run("status", "--check")


class Hub(BaseHTTPRequestHandler):
    """Serves `server.content`. Each GET first takes a fault from `server.faults`, if any."""

    def do_HEAD(self):
        self.server.headers_seen.append(self.headers)
        self.send_response(200)
        self.end_headers()

    def do_GET(self):
        hub = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.starts.append(start)
        hub.headers_seen.append(self.headers)
        fault = hub.faults.pop(0) if hub.faults else None
        if fault == "outage" or self.path != f"/{backbone_module._ADDRESS}/model.safetensors":
            self.send_error(503)
            return
        size, start = len(hub.content), 0 if fault == "no ranges" else start
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(size - start))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{size - 1}/{size}")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(hub.content[start : start + 2**20 if fault == "drop" else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.faults, server.starts, server.headers_seen = [], [], []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        yield server
        server.shutdown()


@pytest.fixture
def small_hub(hub, monkeypatch):
    """A hub whose pinned file is 3 MB of noise."""
    hub.content = np.random.default_rng(0).bytes(3 * 10**6)
    monkeypatch.setattr(backbone_module, "_SIZE", len(hub.content))
    monkeypatch.setattr(backbone_module, "_SHA256", hashlib.sha256(hub.content).hexdigest())
    return hub


def test_a_dropped_download_resumes_at_once_or_on_the_next_try(tmp_path, small_hub):
    small_hub.faults = ["drop", "drop", "outage"]
    with pytest.raises(BackboneUnavailable, match="HTTP error 503"):
        Backbone(tmp_path).fetch(silent, download=True)
    shown = []
    weights = Backbone(tmp_path).fetch(lambda _, *done: shown.append(done), download=True)
    assert weights.read_bytes() == small_hub.content
    assert small_hub.starts == [0, 2**20, 2**21, 2**21]
    assert (shown[0], shown[-1]) == ((2, 3), (3, 3))


def test_a_stopped_download_starts_again_if_the_hub_cannot_resume(tmp_path, small_hub):
    def interrupt(task, done, total):
        if done == 1:
            raise KeyboardInterrupt

    small_hub.faults = [None, "no ranges"]
    with pytest.raises(KeyboardInterrupt):
        Backbone(tmp_path).fetch(interrupt, download=True)
    assert Backbone(tmp_path).fetch(silent, download=True).read_bytes() == small_hub.content
    assert small_hub.starts[1] > 0


@pytest.mark.parametrize(("size", "fault"), [(99, "pinned hash"), (4 * 10**6, "larger than")])
def test_a_wrong_download_is_refused_and_not_built_upon(tmp_path, small_hub, size, fault):
    genuine, small_hub.content = small_hub.content, bytes(size)
    with pytest.raises(BackboneUnavailable, match=fault):
        Backbone(tmp_path).fetch(silent, download=True)
    assert not Backbone(tmp_path).weights.exists()
    small_hub.content = genuine
    assert Backbone(tmp_path).fetch(silent, download=True).read_bytes() == genuine


def test_a_download_into_a_shared_folder_is_made_once_and_sends_no_token(
    tmp_path, small_hub, monkeypatch
):
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    machines = [Backbone(tmp_path / f"cache{i}", tmp_path / "shared") for i in range(3)]
    with ThreadPoolExecutor() as pool:
        paths = set(pool.map(lambda machine: machine.fetch(silent, download=True), machines))
    assert paths == {tmp_path / "shared/model.safetensors"} and small_hub.starts == [0]
    assert not any("hf_secret" in str(headers) for headers in small_hub.headers_seen)


def test_the_hubs_settings_are_honoured(tmp_path, small_hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(BackboneUnavailable, match="HF_HUB_OFFLINE"):
        Backbone(tmp_path).fetch(silent, download=True)
    assert not small_hub.headers_seen
    monkeypatch.delenv("HF_HUB_OFFLINE")
    monkeypatch.setenv("HF_ENDPOINT", "no address")
    with pytest.raises(BackboneUnavailable, match="the download failed"):
        Backbone(tmp_path).fetch(silent, download=True)
    monkeypatch.setenv("HF_ENDPOINT", "")
    assert backbone_module.download_url().startswith("https://huggingface.co/timm/")


def test_the_backbone_is_prepared_once_for_concurrent_workers_and_checked(tmp_path, backbone, hub):
    hub.content = backbone.weights.read_bytes()
    fresh, bundle = Backbone(tmp_path / "cache"), load_bundle(SHIPPED)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: fresh.prepare(bundle, silent), range(3)))
    assert fresh.graph(bundle).exists() and hub.starts == [0]

    copy_parts(bundle, altered := tmp_path / "altered")
    ranges = bundle.arrays("backbone")
    save_arrays(altered, "backbone", ranges | {"reference": -ranges["reference"]})
    with pytest.raises(BackboneUnavailable, match="reference features"):
        fresh.prepare(seal_bundle(replace(bundle, folder=altered)), silent)
