"""The strings that each catalogue needs.

`python -m tests.support.catalogues` adds the missing ones to every catalogue, empty, and drops
those that are no longer used.
"""

from pathlib import Path
from typing import get_args

from babel.messages import extract, pofile

import gournet
from gournet.crops import mango
from gournet.domain.conditions import HEALTHY, NO_LEAF, UNSURE, title
from gournet.domain.policy import Language
from gournet.domain.reasons import Reason, in_words
from gournet.reports.languages import CATALOGUES

LANGUAGES = [code for code in get_args(Language) if code != "en"]


def wanted():
    """Each is a string, or its singular and plural."""
    methods = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
    own = {"translated": None, "plural": (1, 2), "LimitReached": None}
    found = extract.extract_from_dir(
        Path(gournet.__file__).parent,
        methods,
        {"**.html": {"silent": "false"}},
        keywords=extract.DEFAULT_KEYWORDS | own,
    )
    strings = [one[2] for one in found] + [in_words(reason) for reason in Reason]
    strings += map(title, [HEALTHY, UNSURE, *NO_LEAF, *mango().conditions])
    for facts in mango().conditions.values():
        strings += [facts.confirm_by, *(vars(facts.advice).values() if facts.advice else ())]
    return list(dict.fromkeys(filter(None, strings)))


def read(language):
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def bring_up_to_date(language):
    path, catalogue = CATALOGUES / f"{language}.po", read(language)
    entries = [path.read_text("utf-8").partition("\n\n")[0]]
    for source in wanted():
        known = catalogue.get(source)
        said = known.string if known and known.id == source else None
        if isinstance(source, str):
            lines = {"msgid": source, "msgstr": said or ""}
        else:
            lines = {"msgid": source[0], "msgid_plural": source[1]}
            lines |= {f"msgstr[{i}]": said[i] if said else "" for i in range(catalogue.num_plurals)}
        entries.append("\n".join(f"{key} {pofile.escape(text)}" for key, text in lines.items()))
    path.write_text("\n\n".join(entries) + "\n", "utf-8")


if __name__ == "__main__":
    for code in LANGUAGES:
        bring_up_to_date(code)
