"""The scouts' guide, as a page to print or to read on a phone."""

from gournet.domain.policy import Rules
from gournet.reports.languages import speaking
from gournet.reports.rendering import render


def guide_page(language: str, rules: Rules | None = None) -> str:
    with speaking(language):
        return render("guide.html", rules or Rules()).decode()
