"""Someone who uses the pages, without a browser."""

import html
import re

from gournet.web.app import create_app


class Visitor:
    def __init__(self, farm, beside=None):
        """`beside` is another visitor, whose server this one shares."""
        self.app = beside.app if beside else create_app(farm.site)
        self.farm, self.client = farm, self.app.test_client()

    def get(self, path, **options):
        return self.client.get(path, **options)

    def post(self, path, headers=None, **fields):
        token = re.search(r'name="token" value="(.*?)"', self.get("/login").text)[1]
        return self.client.post(path, data={"token": token} | fields, headers=headers)

    def submit(self, page, action, /, **fields):
        """With the hidden fields of the page's first form that has that action."""
        form = re.search(rf'<form method="post" action="{action}".*?</form>', page, re.DOTALL)[0]
        hidden = dict(re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', html.unescape(form)))
        return self.client.post(action, data=hidden | fields, follow_redirects=True)

    def shown_leaf(self, path):
        found = re.search(r'name="leaf" value="(\d+)', self.get(path).text)
        return found and int(found[1])

    def start_audit(self, orchard):
        """Of its latest survey. Return the page."""
        survey = self.farm.rate(orchard, "other")["survey"]
        path = f"/orchards/{self.farm.orchard(orchard).id}/audits"
        return self.post(path, survey=survey, further="yes").location

    def answer(self, page, count, truth):
        """`truth` gives a leaf's label. Return the leaves that were asked about."""
        asked = []
        for _ in range(count):
            asked.append(leaf := self.shown_leaf(page))
            assert self.post(page, leaf=leaf, label=truth(leaf)).status_code == 303
        return asked
