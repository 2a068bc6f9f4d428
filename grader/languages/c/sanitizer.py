"""Reading the cause of a fault from what a compiler's sanitizers print."""

import re
from typing import NamedTuple

from grader.sandbox.protocol import Cause

_START = re.compile(
    r"^(?:\S*:\d+:\d+: runtime error: |={65}$|==\d+==ERROR|AddressSanitizer:DEADLYSIGNAL)"
    r"|(?<=.)(?:={65}$|AddressSanitizer:DEADLYSIGNAL)|[\w./-]+:\d+:\d+: runtime error: ",
    re.MULTILINE,
)
_LEAK = "\n==1==ERROR: never freed\n"
_PLACE = re.compile(r"([\w./-]+):(\d+):(\d+): runtime error: ")
_ADDRESS = re.compile(r"^ +#\d+ (0x\w+)", re.MULTILINE)
_VARIABLE = re.compile(r"global variable '(\w+)|'(\w+)' (?:\(line \d+\) )?<== Memory access")
_INDEXED = re.compile(r"(\w+)(?:\[[^][]*\])*(?=\[)")
# The first that matches is the cause, and its groups are the details.
_CAUSES = (
    (r"index (-?\d+) out of bounds for type '[^\[']*\[(\d+)\]", Cause.BAD_INDEX),
    (r"Assertion '[^\n]*!(?:this->)?empty\(\)' failed", Cause.EMPTY_CONTAINER),
    (r"Assertion '[^\n]*size\(\)' failed|std::out_of_range", Cause.OUT_OF_RANGE),
    (r"stack-overflow", Cause.STACK_OVERFLOW),
    (r"use-after-(?:free|scope|return)", Cause.USE_AFTER_FREE),
    (r"double-free|attempting free", Cause.BAD_FREE),
    (r"buffer-(?:over|under)flow|insufficient space", Cause.OUTSIDE_ARRAY),
    (r"null pointer|zero page", Cause.NULL_POINTER),
    (r"division by zero|Sanitizer: FPE", Cause.DIVISION_BY_ZERO),
    (r"signed integer overflow: ([^\n]{1,60}) cannot", Cause.OVERFLOW),
    (r"throwing an instance of '([\w:]{1,60})", Cause.UNCAUGHT),
    (r"Assertion `", Cause.FAILED_ASSERTION),
    (r"Sanitizer: (?:SEGV|BUS)", Cause.SEGMENTATION_FAULT),
    (r"runtime error: ([^\n]{1,200}?)(?: 0x[^\n]*)?\n", Cause.UNDEFINED_BEHAVIOUR),
)


def environment(goes_on: bool, is_shown: bool) -> dict[str, str]:
    """Finding lines is slow and needs a second process, so the supervisor does that if it must."""
    common = f"symbolize=0:halt_on_error={0 if goes_on else 1}:print_summary=0:print_legend=0"
    return {
        "LD_BIND_NOW": "1",  # once, and not again in each fork
        "ASAN_OPTIONS": f"{common}:detect_leaks=0:handle_abort=1:handle_sigill=1"
        ":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1"
        ":disable_coredump=0:detect_stack_use_after_return=0:detect_odr_violation=0"
        ":max_malloc_fill_size=0:quarantine_size_mb=16:strict_memcmp=0"
        f":malloc_context_size={30 if is_shown else 0}",  # which says where a leak was made
        "UBSAN_OPTIONS": f"{common}:print_stacktrace=1",
    }


class Report(NamedTuple):
    before: str  # what the program itself printed
    text: str
    cause: Cause
    details: tuple[str, ...]

    @property
    def addresses(self) -> list[str]:
        """Of the first stack, innermost first. Later ones say where the memory came from."""
        return _ADDRESS.findall("".join(re.split(r"(?m)^(?= +#0 )", self.text)[1:2]))

    def array(self, line: str) -> str:
        """Its name, from the report or else from the line of code at which that points."""
        if named := _VARIABLE.search(self.text):
            return named[1] or named[2]
        if place := _PLACE.match(self.text):
            names = [it[1] for it in _INDEXED.finditer(line) if it.start() < int(place[3])]
            return names[-1] if names else ""
        indexed = set(_INDEXED.findall(line))
        return indexed.pop() if len(indexed) == 1 else ""


def leak_in(printed: str) -> Report | None:
    """runtime.c tells of one after all else."""
    before, found, text = printed.rpartition(_LEAK)
    return Report(before, text, Cause.LEAK, ()) if found else None


def report_in(printed: str) -> Report | None:
    if not (start := _START.search(printed)):
        return None
    # The library's own complaint comes just before. Only the first error is told.
    before, text = printed[: start.start()], printed[start.start() :][:100_000]
    first = before[-1000:] + re.split(r"\n\n(?=\S*:\d+:\d+: runtime|={65})", text)[0]
    for pattern, cause in _CAUSES:
        if found := re.search(pattern, first):
            return Report(before, text, cause, found.groups())
    return Report(before, text, Cause.ABORTED, ())
