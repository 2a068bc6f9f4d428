"""A practice assignment's walkthrough, rendered once so that the kit needs no Markdown."""

import re
from collections.abc import Callable
from pathlib import Path

_INCLUDE = re.compile(r"^!include +(.+?) *$", re.MULTILINE)


def render_walkthrough(page: Path, read: Callable[[Path], str], read_from: list[Path]) -> str:
    def included(line: re.Match[str]) -> str:
        read_from.append(file := page.parent / line[1])
        return f"````{file.suffix[1:]}\n{read(file)}````"

    read_from.append(page)
    return render_markdown(_INCLUDE.sub(included, read(page)))


def render_markdown(text: str) -> str:
    from markdown_it import MarkdownIt
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    def coloured(code: str, language: str, _: str) -> str:
        try:
            return highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
        except ClassNotFound:
            return ""

    markdown = MarkdownIt("commonmark", {"html": False, "highlight": coloured}).enable("table")
    return str(markdown.render(text))
