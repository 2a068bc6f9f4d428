"""A mark by hand is an entry. Entries are only added, and a later one names those it replaces."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.classroom.mark_forms import Entry

FORMAT = 2  # of a file of entries
WHOLE_CLASS = ""  # the `student` of an entry about a rubric item


def in_force(entries: Mapping[str, Entry]) -> dict[str, Entry]:
    """Those that say something and have not been replaced, in an order that files cannot change."""
    replaced = {id for entry in entries.values() for id in entry.replaces}
    left = [key for key, entry in entries.items() if entry.subject and entry.id not in replaced]
    left.sort(key=lambda key: (not entries[key].is_override, entries[key].at, key))
    return {key: entries[key] for key in left}


def with_the_groups(own: Mapping[str, Entry], shared: Mapping[str, Entry]) -> dict[str, Entry]:
    """A member has their group's entries, except where the same marker gave them their own."""
    given = {(it.by, it.subject) for it in in_force(own).values() if not it.line}
    inherited = {
        key: it for key, it in in_force(shared).items() if (it.by, it.subject) not in given
    }
    return {**inherited, **own}
