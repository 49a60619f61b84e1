"""A scout, a grower and an agronomist, each in Chromium at a phone's size."""

import io
import ssl
import zipfile
from http.client import HTTPSConnection
from urllib.parse import urlencode

import cv2
import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import IFD, Base
from playwright.sync_api import expect

from gournet.actions import links, orchards
from gournet.photos.decode import decode, decode_file
from tests.conftest import require
from tests.support.history import store
from tests.support.inbox import Inbox, self_signed
from tests.support.photos import encoded, jpeg, sheet, zipped
from tests.support.servers import Caddy, free_port

PASSWORD = "long enough"
expect.set_options(timeout=60_000)


@pytest.fixture
def phone(browser):
    contexts, errors = [], []

    def take():
        size = {"width": 390, "height": 780}
        contexts.append(
            browser.new_context(viewport=size, has_touch=True, ignore_https_errors=True)
        )
        (page := contexts[-1].new_page()).on("pageerror", lambda error: errors.append(error))
        return page

    yield take
    for context in contexts:
        context.close()
    assert errors == []


def on_wifi(farm):
    """Return the server, and its address, which the browser does not trust."""
    farm.values |= {"password": PASSWORD, "allowed_hosts": "farm.test", "concurrency": 1}
    server, port = farm.serve()
    return server, f"http://farm.test:{port}"


def sign_in(page, address, name="Asha"):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Continue").click()


def choose(page, field, *contents, name="IMG.jpg"):
    files = [{"name": name, "mimeType": "image/jpeg", "buffer": content} for content in contents]
    page.locator(field).set_input_files(files)


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).first.click()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def large_sheet(seed):
    """As a phone that is held upright stores it."""
    picture = cv2.resize(decode(sheet(seed), 2000).pixels, (3200, 2400))
    grain = np.random.default_rng(seed).integers(0, 6, picture.shape, np.uint8)
    (exif := Image.Exif())[Base.Orientation] = 6
    exif[IFD.Exif] = {Base.DateTimeOriginal: "2026:12:03 09:30:00"}
    return encoded(np.rot90(cv2.subtract(picture, grain)), "JPEG", exif=exif, quality=90)


def test_a_scouts_photos_outlast_a_lost_signal_a_reload_and_a_restart_and_arrive_once(
    either, phone
):
    orchards.add_orchard(either.site, "north")
    server, address = on_wifi(either)
    page, sizes, link = phone(), [], address + either.link("north", "scout")
    page.on("response", lambda response: sizes.append(response))
    page.goto(link)
    expect(page.locator("#visit")).to_contain_text("0 of 20 trees")
    assert sum(len(response.body()) for response in sizes) < 100_000
    assert not page.evaluate("isSecureContext")

    server.kill()
    choose(page, "#gallery", sheet(1), large_sheet(2))
    expect(page.locator("#trouble")).to_contain_text("No connection")
    (page := page.context.new_page()).goto(link)  # with no server, from the phone's cache
    page.context.pages[0].close()
    expect(page.locator("#waiting b")).to_have_text("2")

    answered = set()

    def lose_each_first_answer(route):
        key, _, query = route.request.url.partition("?")
        piece = key, query.partition("offset=")[2].partition("&")[0]
        if piece in answered:
            return route.continue_()
        route.fetch(url=route.request.url.replace("farm.test", "127.0.0.1"))
        answered.add(piece)
        return route.abort()

    page.context.set_offline(True)
    either.serve(int(address.rpartition(":")[2]))
    page.route("**/files/*?*", lose_each_first_answer)
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#cards polygon")).to_have_count(20)
    assert len(answered) >= 3 and either.counts() == {"classified": 2}
    assert sorted(row["tree"] for row in either.rows()) == ["1", "2"]
    assert inbox_files(either) == {sheet(1), large_sheet(2)}


def inbox_files(farm):
    return {path.read_bytes() for path in farm.home.inbox.rglob("*.jpg")}


def test_a_scout_shrinks_retakes_and_goes_on_by_a_new_link(farm, phone):
    orchards.add_orchard(farm.site, "north")
    (_, address), page = on_wifi(farm), phone()
    page.goto(address + farm.link("north", "scout"))
    choose(page, "#camera", encoded(np.full((600, 800, 3), 220, np.uint8), "JPEG"))
    expect(page.locator("#cards")).to_contain_text("Retake it. Blank")
    page.get_by_label("Shrink").check()
    with page.expect_file_chooser() as camera:
        page.get_by_role("button", name="Retake").click()
    camera.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": large_sheet(1)})
    expect(page.locator("#cards section")).to_contain_text(["Leaves found: 10."])
    expect(page.locator("#cards section")).to_have_count(1)
    [row], kept = farm.rows(), next(farm.home.inbox.rglob("*_a_*"))
    assert (row["tree"], row["date"], row["date_source"]) == ("1", "2026-12-03", "exif")
    assert kept.stat().st_size < len(large_sheet(1)) / 2
    assert decode_file(kept).side == 1512 and decode_file(kept).pixels.shape[1] > 450

    links.revoke_link(farm.site, 1)
    choose(page, "#gallery", sheet(2))
    expect(page.locator("#trouble")).to_contain_text("Ask for a new one")
    page.goto(address + farm.link("north", "scout"))
    farm.wait_until(lambda: page.wait_for_timeout(50) or len(farm.rows()) == 2)


def test_an_agronomist_goes_from_an_empty_home_to_a_growers_phone(either, phone):
    (_, address), page = on_wifi(either), phone()
    sign_in(page, address)
    page.get_by_label("Orchard’s name").fill("<i>North</i>")
    press(page, "Add")
    press(page, "Send photos", "link")
    packed = zipped([("a.jpg", sheet(1)), ("b.jpg", jpeg(2)), ("c.jpg", b"broken")])
    choose(page, "#gallery", packed, name="visit.zip")
    expect(page.locator("#cards")).to_contain_text(
        "in this ZIP: 2. Files that could not be read: 1."
    )

    page.goto(f"{address}/orchards/1/photos")
    page.get_by_label("All 2 photos").check()
    page.get_by_label("Taken on").fill("2026-12-05")
    press(page, "Set the date")
    page.locator("figure", has_text="b.jpg").get_by_role("checkbox").check()
    press(page, "Exclude")
    assert [(row["date"], row["leaves"]) for row in either.rows()] == [("2026-12-05", 10)]

    with Inbox(auth_required=True, auth_require_tls=False) as inbox:
        press(page, "Settings", "link")
        inbox.password = "mail secret"
        for key, value in (inbox.smtp | {"user": "reports"}).items():
            page.locator(f"[name='smtp.{key}']").fill(str(value))
        page.get_by_label("Password").fill(inbox.password)
        press(page, "Save")
        page.goto(f"{address}/orchards/1/settings")
        page.get_by_label("E-mail reports to").fill("grower@example.org")
        page.get_by_role("textbox", name="Anthracnose").fill("15")
        press(page, "Save")
        press(page, "Send a test")
        expect(page.locator("#task")).to_contain_text("took a test for grower@example.org")
        assert "A test from gournet" in inbox.subjects

    page.goto(f"{address}/data")
    press(page, "Try the failed ones again")
    expect(page.locator("#task")).to_contain_text("1 file tried again, 1 failed")
    press(page, "Back", "link")
    with page.expect_download() as table:
        page.get_by_role("button", name="Download").click()
    assert (
        table.value.path().read_text().splitlines()
        == either.run("export", "prevalence").stdout.splitlines()
    )
    press(page, "Make a backup")
    with page.expect_download() as backup:
        page.get_by_role("link", name="Download").click()
    names = zipfile.ZipFile(backup.value.path()).namelist()
    assert any(name.endswith("visit.zip") for name in names) and "secrets" not in str(names)

    page.goto(f"{address}/orchards/1")
    page.get_by_label("Name", exact=True).fill("<b>South</b>")
    press(page, "Rename")
    press(page, "New grower’s link")
    code = np.asarray(Image.open(io.BytesIO(page.locator(".code").screenshot())).convert("L"))
    (grower := phone()).goto(link := cv2.QRCodeDetector().detectAndDecode(code)[0])
    expect(grower.locator("h1")).to_have_text("<b>South</b>")
    expect(grower.get_by_role("link", name="All orchards")).to_have_count(0)
    press(grower, "Photos", "link")
    expect(grower.locator("polygon")).to_have_count(10)
    press(page, "Done", "link")
    press(page, "Revoke")
    assert grower.goto(link).status == 404


def test_two_phones_review_at_once_with_steady_buttons_and_no_double_tap(either, phone):
    store(either, "north", {"healthy": 4, "unsure": 2})
    (_, address), pages = on_wifi(either), [phone(), phone()]
    for page, name in zip(pages, ("Asha", "Ben with a very long family name " * 2), strict=True):
        sign_in(page, f"{address}/review", name)
    for page in pages:
        button = page.get_by_role("button", name="Gall midge")
        box = button.bounding_box()
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        expect(page.locator("#result")).to_contain_text("Labelled: 1 leaf as gall midge")
        # So that a busy machine cannot stretch the gap between the taps.
        page.clock.set_fixed_time(page.evaluate("sessionStorage.tapped / 1000 + 0.3"))
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        assert button.bounding_box() == box
        heights = "[...document.querySelectorAll('a, button, summary')].map(x => x.offsetHeight)"
        assert min(filter(None, page.evaluate(heights))) >= 44
    assert [row["label"] for row in either.rows()].count("gall_midge") == 2

    pages[0].goto(address)
    store(either, "south", {"healthy": 1})
    expect(pages[0].get_by_role("link", name="south")).to_be_visible()


def test_phones_are_served_over_https_through_a_proxy_and_locked_out_one_by_one(farm, phone):
    require(Caddy.program, "Caddy is not installed")
    orchards.add_orchard(farm.site, "north")
    address, (_, certificate) = (
        f"https://farm.test:{(port := free_port())}",
        self_signed(farm.folder),
    )
    farm.values |= {"password": PASSWORD, "public_url": address, "trusted_proxy": "127.0.0.1"}
    farm.values["concurrency"] = 1
    with Caddy(farm.folder, port, farm.serve()[1]):

        def guess(source, headers):
            trust = ssl.create_default_context(cafile=certificate)
            client = HTTPSConnection("127.0.0.1", port, source_address=(source, 0), context=trust)
            client.request("GET", "/login")
            token = (page := client.getresponse()).read().decode().split('"token" value="')[1]
            headers |= {
                "Cookie": page.headers["Set-Cookie"],
                "Referer": f"https://127.0.0.1:{port}/",
            }
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            client.request("POST", "/login", urlencode({"token": token.partition('"')[0]}), headers)
            return client.getresponse().status

        codes = [guess("127.0.0.2", {"X-Forwarded-For": f"127.0.1.{i}"}) for i in range(6)]
        assert codes == [401] * 5 + [429]
        sign_in(page := phone(), f"{address}/orchards/1")
        assert [cookie["secure"] for cookie in page.context.cookies()] == [True]
        press(page, "New scout’s link")
        (scout := phone()).context.grant_permissions(["geolocation"])
        scout.context.set_geolocation({"latitude": -9.4, "longitude": -40.5})
        scout.goto(page.locator("#link").inner_text())
        scout.get_by_label("Say where").check()
        scout.wait_for_timeout(500)  # for the fix
        choose(scout, "#camera", sheet(1))
        expect(scout.locator("#visit")).to_contain_text("1 of 20")
    assert "-40.5" in farm.run("export", "photos", "--format", "geojson").stdout
