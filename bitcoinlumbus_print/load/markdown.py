"""Parse the Markdown of the rules into blocks, within limits."""

import re
from collections.abc import Iterable, Iterator
from difflib import Match, SequenceMatcher

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from bitcoinlumbus_print.load.literal_names import unmasked
from bitcoinlumbus_print.model import rulebook as book
from bitcoinlumbus_print.model.budget import Budget, OverLimitError, spend
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where, quoted, suggestion
from bitcoinlumbus_print.model.rulebook import PICTURES, Block, Face, Span, Spans
from bitcoinlumbus_print.model.text import Text, tidy

_CELL_BORDER = re.compile(r"(?<!\\)\|")
# The marks that open a heading, a list item or a quote, with any kind of space around them.
_OPENING_MARKS = re.compile(
    r"^(?:[^\S\n]*+(?:>|(?:#{1,6}|[-+*]|\d{1,9}[.)])(?=[^\S\n])))+[^\S\n]*", re.MULTILINE
)
_ODD_SPACE = re.compile(r"[^\S\t]")
_MAX_LIST_DEPTH = 20
# A list and its item count as two. The parser drops whatever lies deeper, and all that follows.
_MAX_NESTING = 2 * _MAX_LIST_DEPTH + 1
_MAX_PICTURES = 100
# The typesetter measures the rest of a word again for each line that it fills.
_LONGEST_WORD = 10_000
_MAX_PARSING_STEPS = 1_000_000
_STEPS_PER_BLOCK_TOKEN = 40
_MAX_MATCHING_STEPS = 5_000_000
_TOO_INTRICATE = "The rules have too many paragraphs, cells or marks. Shorten or simplify them."
_FACES: dict[str, Face] = {"strong": "strong", "em": "italic", "code_inline": "strong"}


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return super().normalizeLink(unmasked(url))


def markdown_parser() -> MarkdownIt:
    """Return a parser of CommonMark with tables. HTML stays text, and so do the game's names."""
    parser = _Parser("commonmark", {"html": False, "maxNesting": _MAX_NESTING}).enable("table")
    parser.core.ruler.before("block", "plain_spaces", _plain_spaces_after_marks)
    parser.core.ruler.push("unmask_names", lambda state: _unmask_names(state.tokens))
    return parser


def _plain_spaces_after_marks(state: StateCore) -> None:
    state.src = _OPENING_MARKS.sub(lambda marks: _ODD_SPACE.sub(" ", marks[0]), state.src)


def _unmask_names(tokens: Iterable[Token]) -> None:
    for token in tokens:
        token.content, token.info = unmasked(token.content), unmasked(token.info)
        if "title" in token.attrs:
            token.attrs["title"] = unmasked(str(token.attrs["title"]))
        _unmask_names(token.children or ())


def read_blocks(template: Text, markdown: str, findings: Findings) -> tuple[Block, ...]:
    """Return the blocks of `markdown`. Findings name the line of the template that made it."""
    reader = _Reader(template, markdown, findings)
    blocks = tuple(reader.blocks(reader.tree(), 0))
    if not blocks:
        where = template.where._replace(line=1)
        raise ContentError("missing-field", "The rulebook is empty.", where)
    return blocks


class _Meter:
    """Rules for the Markdown parser that match nothing, but spend steps whenever they are tried."""

    def __init__(self, parser: MarkdownIt) -> None:
        self.line = 0
        self._block_tokens = self._pictures = 0
        interrupting = ["paragraph", "reference", "blockquote", "list"]
        parser.block.ruler.before("table", "meter", self._block, {"alt": interrupting})
        parser.inline.ruler.before("text", "meter", self._inline)

    def _block(self, state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
        self.line = line
        spend(5 + (len(state.tokens) - self._block_tokens) * _STEPS_PER_BLOCK_TOKEN)
        self._block_tokens = len(state.tokens)
        return False

    def _inline(self, state: StateInline, _silent: bool) -> bool:
        # Some rules copy or search the rest of the paragraph.
        spend(5 + len(state.src) // 2000)
        return False

    def weigh(self, tokens: Iterable[Token], depth: int = 0) -> None:
        """Limit pictures, words and depth, and pay for links: one address may print often."""
        for token in tokens:
            self.line = token.map[0] if token.map else self.line
            spend(5 * sum(len(str(value)) for value in token.attrs.values()))
            self._pictures += token.type == "image"
            if self._pictures > _MAX_PICTURES:
                raise OverLimitError(f"The rules hold {_MAX_PICTURES} pictures at most.")
            if max(map(len, re.split("[ \n]", token.content))) > _LONGEST_WORD:
                raise OverLimitError(f"A word has {_LONGEST_WORD:,} characters at most. Split it.")
            if depth + token.level > 2 * _MAX_NESTING:
                raise OverLimitError("Emphasis and links are nested too deeply. Simplify them.")
            self.weigh(token.children or (), depth + token.level + 1)


class _LineMatcher(SequenceMatcher[str]):
    """A matcher that gives up after a fixed amount of work. Lines are then less exact."""

    b2j: dict[str, list[int]]
    a: list[str]
    _steps = 0

    def find_longest_match(
        self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None
    ) -> Match:
        if self._steps <= _MAX_MATCHING_STEPS:
            self._steps += sum(1 + len(self.b2j.get(line, ())) for line in self.a[alo:ahi])
        if self._steps > _MAX_MATCHING_STEPS:
            return Match(alo, blo, 0)
        return super().find_longest_match(alo, ahi, blo, bhi)


def _template_lines(template: str, rendered: str) -> list[int]:
    """Return for each rendered line the line of the template that it most likely came from."""
    matcher = _LineMatcher(None, template.split("\n"), rendered.split("\n"))
    return [
        min(first + step, max(first, last - 1)) + 1
        for _, first, last, start, end in matcher.get_opcodes()
        for step in range(end - start)
    ]


def _is_too_deep(node: SyntaxTreeNode) -> bool:
    levels = {"bullet_list": 2, "ordered_list": 2, "blockquote": 1}.get(node.type, 0)
    return node.level + levels >= _MAX_NESTING


class _Reader:
    """A walk through the parsed Markdown that knows which line of the template it is on."""

    def __init__(self, template: Text, markdown: str, findings: Findings) -> None:
        self._file = template.where.file or ""
        self._lines = _template_lines(template, markdown)
        self._markdown = markdown.split("\n")
        self._findings = findings
        self._line = 0

    @property
    def _where(self) -> Where:
        return Where(self._file, self._lines[min(self._line, len(self._lines) - 1)])

    def tree(self) -> SyntaxTreeNode:
        """Parse the Markdown within a budget."""
        parser = markdown_parser()
        meter = _Meter(parser)
        try:
            with Budget(_MAX_PARSING_STEPS, _TOO_INTRICATE).charged():
                tokens = parser.parse("\n".join(self._markdown))
                meter.weigh(tokens)
        except (OverLimitError, RecursionError) as error:
            self._line = meter.line
            message = str(error) if isinstance(error, OverLimitError) else _TOO_INTRICATE
            raise ContentError("over-limit", message, self._where) from None
        return SyntaxTreeNode(tokens)

    def blocks(self, parent: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        for node in parent.children:
            self._line = node.map[0] if node.map else self._line
            if _is_too_deep(node):
                message = f"Lists and quotes go {_MAX_LIST_DEPTH} levels deep at most. Indent less."
                raise ContentError("over-limit", message, self._where)
            match node.type:
                case "heading":
                    yield book.Heading(self._spans(node, "heading"), int(node.tag[1]))
                case "paragraph":
                    yield from self._paragraph(node, depth)
                case "bullet_list" | "ordered_list":
                    yield from self._list(node, depth + 1)
                case "blockquote":
                    yield book.Aside(tuple(self.blocks(node, 0)))
                case "table":
                    rows = [row for section in node.children for row in section.children]
                    yield book.Table(tuple(self._row(row) for row in rows))
                case "hr":
                    yield book.PageBreak()
                case _:
                    for line in node.content.splitlines():
                        yield book.Paragraph((Span(Text(line, self._where), "text"),), depth)

    def _row(self, row: SyntaxTreeNode) -> tuple[Spans, ...]:
        self._line = row.map[0] if row.map else self._line
        written = _CELL_BORDER.split(self._markdown[self._line].lstrip("> ").removeprefix("|"))
        if any(cell.strip() for cell in written[len(row.children) :]):
            message = "This row has more cells than the table's header, and would lose them."
            self._findings.add("bad-value", message, self._where)
        return tuple(self._spans(c, "strong" if c.type == "th" else "text") for c in row.children)

    def _paragraph(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        match node.children[0].children:
            case [image] if image.type == "image":
                name = str(image.attrs["src"])
                if name in PICTURES:
                    caption = "".join(span.text for span in self._spans(image, "italic"))
                    yield book.Picture(name, Text(tidy(caption), self._where))
                else:
                    message = f"Unknown picture {quoted(name)}. {suggestion(name, PICTURES)}"
                    self._findings.add("bad-value", message, self._where)
            case _:
                yield book.Paragraph(self._spans(node, "text"), depth)

    def _list(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        ordered = node.type == "ordered_list"
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            blocks = list(self.blocks(item, depth))
            spans: Spans = ()
            if blocks and isinstance(blocks[0], book.Paragraph):
                spans, blocks = blocks[0].spans, blocks[1:]
            yield book.Paragraph(spans, depth, not ordered, number if ordered else None)
            yield from blocks

    def _spans(self, parent: SyntaxTreeNode, face: Face) -> Spans:
        spans: list[Span] = []
        for node in parent.children:
            inner = _FACES.get(node.type, face)
            if node.type == "image":
                message = "A picture needs a paragraph of its own."
                self._findings.add("bad-value", message, self._where)
            elif node.type in ("softbreak", "hardbreak"):
                self._line += 1
                spans.append(Span(Text(" ", self._where), face))
            elif node.children:
                spans += self._spans(node, inner)
            else:
                spans.append(Span(Text(node.content.replace("\t", " "), self._where), inner))
            # Paper cannot be clicked, so a link spells out its address.
            if node.type == "link" and node.markup != "autolink":
                spans.append(Span(Text(f" ({node.attrs['href']})", self._where), face))
        return tuple(spans)
