"""Read and write the lines of a card's sources: web addresses and plain citations."""

import re
from urllib.parse import urlsplit

from bitcoinlumbus_print.model.addresses import address_fault, in_ascii
from bitcoinlumbus_print.model.card import Citation
from bitcoinlumbus_print.model.findings import Findings, quoted
from bitcoinlumbus_print.model.text import Text, tidy

_SECOND_ADDRESS = re.compile(r"(^|\| ?)https?://\S+?([,;]| .*)https?://", re.IGNORECASE)
_MEANT_AS_ADDRESS = re.compile(
    r"""
      :// | \bwww\. | ^https?\W
    | ^(?!isbn|issn|doi|arxiv) [a-z][a-z+.-]*:\S  # another scheme, but no catalog number
    | ^[\w.-]+\.[a-z]{2,}$                        # a bare host name
    | \w\.[a-z]{2,}/\w                            # a host name with a path
    """,
    re.IGNORECASE | re.VERBOSE,
)


def read_citation(line: Text, findings: Findings) -> Citation | None:
    """Read one source, or report it and return None. Its address follows the last bar, if any."""
    title, bar, url = (part.strip() for part in line.rpartition("|"))
    if not (bar and url):
        title, url = "", title or url
        if url and not _MEANT_AS_ADDRESS.search(url):
            return Citation(Text(url, line.where), Text("", line.where))
    fault = address_fault(url)
    if _SECOND_ADDRESS.search(line) and title != url and not line.endswith("|"):
        fault = "there are two addresses on this line"
    if fault:
        message = (
            f"The source {quoted(url)} is not a web address: {fault}. "
            'Write one source a line: "Title | URL", "URL", or a citation without either.'
        )
        findings.add("bad-source", message, line.where)
        return None
    title = title or urlsplit(url).hostname or url
    return Citation(Text(title, line.where), Text(in_ascii(url), line.where))


def with_link(text: str, link: str) -> str:
    """Return a linked cell as a source. A typed address wins, since retyping keeps old links."""
    title = tidy(text)
    if not title or re.search("https?://", title, re.IGNORECASE):
        return text
    return f"{title} | {link.strip().replace(' ', '%20').replace('|', '%7C')}"


def citation_line(source: Citation) -> str:
    """Return the line that reads back as this source."""
    if source.url or "|" in source.title:
        return f"{source.title} | {source.url}".rstrip()
    return source.title
