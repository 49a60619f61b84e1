"""How 0.1.0.tar.xz was made. Run it in a checkout of release 0.1.0 (commit a35798d):

    PYTHONPATH=. python /path/to/write_0_1_0.py /path/to/0.1.0.tar.xz

That release uses drawn leaves as a user would, once on each database. The archive holds the
photos, and for each database the home, a backup, and what the release itself exported.
"""

import csv
import shutil
import subprocess
import sys
import tarfile
import time
from pathlib import Path

from gournet.db.database import open_database
from gournet.demo.tagging import with_exif
from gournet.photos.decode import encode_jpeg
from tests.support.farm import Farm
from tests.support.photos import pixels
from tests.support.servers import Postgres
from tests.test_web import Visitor

WORK = Path("/tmp/gournet-0.1.0")
WEST = ("anthracnose", "sooty_mould", "powdery_mildew", "cutting_weevil", "bacterial_canker")
SETTINGS = """
timezone = "Asia/Dhaka"
survey_period = "week"
notice = "Drawn leaves"
[action_levels]
anthracnose = "15%"
[orchards.south]
name = "South Field"
recipients = ["grower@example.org"]
email = "changes"
action_levels = { die_back = 0.3 }
[smtp]
host = "127.0.0.1"
port = 1
sender = "reports@example.org"
"""


def drop(farm, folder, seeds, condition, taken="2026:12:01 09:00:00", **exif):
    for seed in seeds:
        # Drawn leaves are so alike that, on one background, `adapt` takes them all for one leaf.
        picture = pixels(seed, condition)
        if folder == "west":
            picture[picture.min(axis=2) > 205] = [(25, 25, 30), (90, 120, 190)][seed % 2]
        time_taken = taken and taken.replace("09:00", f"09:{seed % 60:02}")
        jpeg = encode_jpeg(picture, 60)
        farm.drop(f"{folder}/{condition}-{seed}.jpg", with_exif(jpeg, time_taken, **exif))


def use(farm):
    del farm.values["timezone"]
    (farm.folder / "gournet.toml").write_text(SETTINGS)
    for tree in range(6):
        seeds = range(10 * tree, 10 * tree + 10)
        drop(farm, f"north/tree-{tree}", seeds[:7], "healthy", position=(24.5, 88.2))
        drop(farm, f"north/tree-{tree}", seeds[7:], "die_back")
    drop(farm, "south/survey-nov", range(100, 104), "healthy", taken=None)
    drop(farm, "soth", range(110, 113), "anthracnose", "2026:11:30 23:30:00", offset="+06:00")
    drop(farm, "south/spot-check", [120], "gall_midge")
    for i, condition in enumerate(WEST):
        drop(farm, "west", range(200 + 10 * i, 206 + 10 * i), condition)
    drop(farm, "old", [130], "healthy")
    drop(farm, "Tree Top Farm", [140], "healthy")
    farm.drop("south/copy.jpg", (farm.photos / "north/tree-0/healthy-0.jpg").read_bytes())
    farm.drop("south/damaged.jpg", b"junk")
    farm.drop("south/deleted.jpg", b"more junk")
    farm.drop("south/notes.txt", b"notes")
    farm.run("run", farm.photos)
    farm.run("report", "--date", "2026-12-02")
    farm.run("orchard", "merge", "soth", "south")
    farm.run("orchard", "rename", "north", "North Farm")
    farm.run("orchard", "remove", "old")

    farm._database = open_database(farm.settings)
    with farm.database.read() as connection:
        rows = connection.exec_driver_sql("SELECT id, path FROM photos")
        truth = {i: path.split("/")[-1].split("-")[0] for i, path in rows}
    visitor = Visitor(farm)
    visitor.post("/login", name="Auditor")
    north = farm.orchard("North Farm").id
    for answers in (35, 3):  # the second audit is left unfinished
        page = visitor.post(f"/orchards/{north}/audits", survey="2026-W49").location
        for _ in range(answers):
            photo = visitor.shown_photo(page)
            visitor.post(page, photo=photo, label=truth[photo])
    visitor.post("/labels", photo=photo, label="other")
    visitor.post("/undo")
    with (farm.folder / "labels.csv").open("w") as file:
        west = [(f"west/{p.name}", p.name.split("-")[0]) for p in (farm.photos / "west").iterdir()]
        csv.writer(file).writerows([("path", "label"), *west])
    farm.run("labels", "import", "labels.csv", "--author", "Importer")
    assert "Adopted" in (said := farm.run("adapt").stdout), said

    (farm.photos / "south/deleted.jpg").unlink()
    (farm.photos / "south/survey-nov/healthy-100.jpg").unlink()
    farm.run("run", farm.photos)
    regions = farm.folder / "regions"
    drop(farm, "../regions/east/hill", [150], "healthy")
    farm.run("run", regions, GOURNET_ORCHARD_DEPTH="2")
    drop(farm, "south", [160], "healthy")  # left waiting in the queue
    time.sleep(1.5)
    farm.scanner.scan()
    for what in ("photos", "prevalence"):
        farm.run("export", what, "-o", f"{what}.json")
    (farm.folder / "status.json").write_text(farm.run("status", "--json").stdout)
    farm.run("backup", "backup")
    farm.close()


if __name__ == "__main__":
    shutil.rmtree(WORK, ignore_errors=True)
    use(Farm(WORK / "sqlite", second_opinion="auto"))
    url = (server := Postgres()).new_database()
    try:
        use(Farm(WORK / "postgresql", second_opinion="auto", database_url=url))
        dump = ["pg_dump", "--inserts", "--no-owner", "-f", WORK / "postgresql/database.sql", url]
        subprocess.run(dump, check=True)
    finally:
        server.close()
    with tarfile.open(sys.argv[1], "w:xz", preset=9) as archive:
        for name in ("sqlite", "postgresql"):
            archive.add(WORK / name, name)
    shutil.rmtree(WORK)  # or the tests' copies would not count as moved
