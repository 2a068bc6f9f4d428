"""Reading a class without asking it, since a student's metaclass could answer for it."""

name_of, lineage_of, members_of = (
    vars(type)[it].__get__ for it in ("__name__", "__mro__", "__dict__")
)
