"""The pages in Chromium."""

import os
import re
import shutil

import numpy as np
import pytest
from playwright.sync_api import expect

from gournet.actions.publish import message
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.training.datasets import labelled_photos
from gournet.photos.decode import encode_jpeg
from gournet.photos.previews import Previews
from tests.support.catalogues import LANGUAGES
from tests.support.history import store, survey
from tests.support.photos import jpeg, sheet
from tests.support.servers import free_port
from tests.support.visitor import Visitor

KEYS = {"healthy": "6", "other": "9"}
TAUGHT = {
    "healthy": "healthy",
    "gall_midge": "other",
    "die_back": "healthy",
}  # so there is much to learn


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 360, "height": 740})
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    yield page
    context.close()
    assert errors == []


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


def shown_photo(page):
    return int(page.locator("input[name=leaf]").first.get_attribute("value"))


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def press_link(page, name):
    """And wait until the page has loaded, with its pictures."""
    with page.expect_navigation(wait_until="load"):
        page.get_by_role("link", name=name).click()


def give_noisy_previews(farm):
    """No photo compresses worse than noise."""
    noise = np.random.default_rng(0).integers(0, 256, (380, 380, 3), np.uint8)
    (file := farm.folder / "noise.jpg").write_bytes(encode_jpeg(noise, 95))
    previews = Previews(farm.home)
    for prefix in range(256):
        (previews.folder / f"{prefix:02x}").mkdir(parents=True, exist_ok=True)
    with farm.database.read() as connection:
        for fingerprint in connection.exec_driver_sql("SELECT fingerprint FROM photos").scalars():
            os.link(file, previews.path(fingerprint))


@pytest.mark.parametrize("photos", [0, 1, 50_000])
def test_a_report_stands_alone_fits_a_phone_and_prints_on_a4(farm, page, photos):
    name = "a-very-long-orchard-name-" + "x" * 60
    (farm.photos / name).mkdir()
    if photos == 1:
        farm.drop(f"{name}/{'y' * 200}.jpg", jpeg(1))
    farm.work()
    diseases = [name for name in load_bundle(SHIPPED).classes if name != "healthy"]
    verdicts = dict.fromkeys([*diseases, "other"], 24) | {"healthy": 4, "unsure": 4}
    for tree in range(photos // 200):
        store(
            farm,
            f"{name}/block-{tree % 50}/tree-{tree}",
            verdicts,
            position=(24 + tree / 1e5, 88 + tree % 9 / 1e4),
        )
    if photos > 1:
        give_noisy_previews(farm)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    overview, report = farm.run("report").stdout.splitlines()[::-1]
    page.goto(f"file://{overview}")
    assert fits(page)
    press_link(page, name)
    assert fits(page) and farm.reported_total(name) == photos
    assert all(url.startswith("file://") for url in requests)
    if photos > 1:  # with every disease above its level, and three thumbnails for each
        shown = page.evaluate("[...document.images].filter(image => image.naturalWidth).length")
        assert shown >= 3 * len(diseases)
    assert (farm.folder / report).stat().st_size < 2_000_000
    assert re.search(rb"/MediaBox \[0 0 59[45][.\d]* 84[12]", page.pdf(prefer_css_page_size=True))


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_a_growers_first_screen_has_the_finding_a_picture_and_the_next_step(farm, page, language):
    farm.configure(language=language)
    survey(farm, "north", {"anthracnose": 3, "powdery_mildew": 3, "other": 2}, trees=6)
    give_noisy_previews(farm)
    page.set_viewport_size({"width": 360, "height": 640})
    page.set_content(Visitor(farm).get(farm.link("north", "grower")).text)
    for part in (".headline", ".first > img", "#step"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert fits(page)


def test_what_is_folded_on_screen_is_whole_in_print(farm, page):
    survey(farm, "north", {"anthracnose": 3}, trees=30)
    farm.report("north")
    page.goto(f"file://{farm.home.reports}/north/latest.html")
    folded = "[...document.querySelectorAll('.places tbody tr, #counts')]"
    shown = f"{folded}.filter(one => one.checkVisibility()).length"
    assert page.evaluate(shown) == 5
    page.emulate_media(media="print")
    assert page.evaluate(shown) == 31


def test_the_message_gets_a_note_and_is_copied_from_its_page(farm, page):
    survey(farm, "north", {"anthracnose": 4}, trees=6)
    page.context.grant_permissions(["clipboard-read"])
    page.goto(f"http://127.0.0.1:{farm.serve()[1]}/orchards/{farm.orchard('north').id}/message")
    page.get_by_label("Your own note").fill("See you <soon>.")
    with page.expect_navigation(wait_until="load"):
        page.get_by_role("button", name="Add to the message").click()
    page.get_by_role("button", name="Copy").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == message(farm.site, "north") and copied.endswith("See you <soon>.")


def test_a_leaf_is_relabelled_and_another_struck_out_by_tapping_the_sheet(farm, page):
    farm.drop("north/tree-1.jpg", sheet(1))
    farm.work()
    farm.start("serve", "--port", port := free_port())
    farm.wait_until(lambda: str(port) in farm.log())
    page.goto(f"http://127.0.0.1:{port}/sheets")
    for number, button in ((3, "Gall midge"), (9, "Strike out")):
        outline = page.locator("polygon").nth(number - 1)
        box = outline.bounding_box()
        outline.click(position={"x": box["width"] / 2, "y": box["height"] * 0.2})
        expect(page.locator("#chosen")).to_contain_text(f"Leaf {number}.")
        assert fits(page)
        with page.expect_navigation():
            page.get_by_role("button", name=button).click()
    marks = [page.locator("polygon").nth(i).get_attribute("class") for i in (2, 8)]
    assert marks == ["damaged", "struck"]
    assert farm.rate("north", "gall_midge")["affected"] == 1
    assert "9 leaves from 1 tree" in (words := farm.words("north")) and "To retake" not in words


def test_the_whole_loop_drop_audit_adapt_roll_back(make_farm, page, data, backbone):
    farm, port = make_farm(second_opinion="auto", concurrency=1), free_port()
    farm.start("watch", farm.photos, "--serve", "--port", port)
    farm.wait_until(lambda: "watching" in farm.log())
    examples = [e for e in labelled_photos(data / "mldid")[::12] if e.label in TAUGHT]
    for i, example in enumerate(examples):
        farm.drop(f"north/{TAUGHT[example.label]}/{i}.jpg", example.path.read_bytes())
    page.goto(f"http://127.0.0.1:{port}/")
    expect(page.locator("#progress")).to_contain_text(
        f"{len(examples)} photos classified", timeout=180_000
    )
    shutil.rmtree(farm.photos / "north")  # everything from here on needs only the previews
    before = farm.rows()
    truth = {i: row["path"].split("/")[1] for i, row in enumerate(before, 1)}

    farm.wait_until(lambda: farm.reported_total("north") == len(examples))
    page.reload()
    page.get_by_role("link", name="Audit").click()
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_url("**/audits/1")
    widths = []
    for _ in range(60):
        press(page, KEYS[truth[shown_photo(page)]])
        for chart in page.locator("[data-condition=other] svg").all():
            low, high = map(float, re.findall(r"[\d.]+", chart.get_attribute("aria-label"))[1:])
            widths.append(high - low)
    assert widths[-1] < widths[0] and fits(page)
    press_link(page, "the report")
    expect(page.locator("main")).to_contain_text("Audited")
    assert page.evaluate("[...document.images].filter(image => image.naturalWidth).length")
    [rate] = [row for row in farm.export("prevalence") if row["condition"] == "other"]
    assert rate["basis"] == "audit"
    assert float(rate["rate"]) == pytest.approx(
        list(truth.values()).count("other") / len(truth), abs=0.15
    )

    page.goto(f"http://127.0.0.1:{port}/review")
    first = shown_photo(page)
    press(page, "1")
    assert shown_photo(page) != first and fits(page)
    press(page, "u")
    assert shown_photo(page) == first

    page.get_by_role("link", name="Model", exact=True).click()
    shipped = page.locator("#active").inner_text()
    page.get_by_role("button", name="Adapt").click()
    expect(page.locator("#outcome")).to_contain_text("Adopted", timeout=180_000)
    assert fits(page)
    adapted, after = page.locator("#active").inner_text(), farm.rows()
    assert {row["model"] for row in after} == {adapted} != {shipped}
    assert adapted in farm.run("classify", examples[0].path, "--json").stdout

    def right(rows):
        return sum(
            row["verdict"] == truth[i] for i, row in enumerate(rows, 1) if not after[i - 1]["label"]
        )

    assert right(after) > right(before)
    page.get_by_role("button", name="Roll back").click()
    expect(page.locator("#active")).to_have_text(shipped, timeout=180_000)
    assert [row | {"label": None} for row in farm.rows()] == before

    page.goto(f"http://127.0.0.1:{port}/photos?checked=no&verdict=healthy")
    page.get_by_role("button", name="Select all").click()
    page.get_by_role("button", name="Label selected").click()
    expect(page.get_by_text("No photo matches")).to_be_visible()
    assert all(row["label"] for row in farm.rows() if row["verdict"] == "healthy")
