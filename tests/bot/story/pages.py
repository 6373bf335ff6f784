"""Reads a log's two files as a browser would."""

import re
from html.parser import HTMLParser


def logs(source):
    """The Markdown and the page, from a reply or a message."""
    by_type = {name.rpartition(".")[2]: data.decode() for name, data in source.files.items()}
    assert list(by_type) == ["md", "html"]
    return by_type["md"], by_type["html"]


def readable(name, data):
    """What a person reads in a file. A monogram is no word."""
    if not name.endswith(".html"):
        return data.decode()
    page = Page(re.sub('(aria-hidden="true">)[^<]*', r"\1", data.decode()))
    return "\n".join(page.texts("header") + page.texts("main"))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs), []))
        if tag not in ("meta", "link"):
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self._open.pop()[0] == tag

    def handle_data(self, data):
        for _, _, text in self._open:
            text.append(data)

    def texts(self, name, joint=" "):
        """Of each element with this tag or class."""
        return [
            " ".join(joint.join(text).split())
            for tag, attrs, text in self.elements
            if name == tag or name in attrs.get("class", "").split()
        ]

    def is_self_contained(self):
        addresses = [a[key] for _, a, _ in self.elements for key in ("src", "href") if key in a]
        addresses += re.findall(r"url\((.{5})|@import", "".join(self.texts("style")))
        handlers = [key for _, attrs, _ in self.elements for key in attrs if key.startswith("on")]
        inside = all(address.startswith("data:") for address in addresses)
        return inside and not handlers and not self.texts("script")
