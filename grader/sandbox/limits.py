"""What student code may use. docs/confinement.md gives the reasons."""

MEMORY_BYTES = 512 * 2**20
SCRATCH_BYTES = 16 * 2**20
SCRATCH_FILE_BYTES = 4 * 2**20
SCRATCH_ENTRIES = 500
OPEN_FILES = 32
THREADS = 32
FRAMES = 1000
OUTPUT_END_BYTES = 600  # kept from each end of what one call prints

TOP_LEVEL_STEPS = 3_000_000  # for each statement outside a function
TOP_LEVEL_SECONDS = 2.5
TOP_LEVEL_OVERRUNS = 2  # after this many, only definitions are run

# Time is only a backstop for work that steps cannot see, so it is far above what steps need.
BATCH_SECONDS = 20.0
BATCH_SECONDS_PER_STEP = 20e-6


def seconds_for(steps: int) -> float:
    """The time allowed for one call with this step budget."""
    return 0.7 + steps * 0.5e-6


CHANNEL_LOST = 113  # the exit status of a worker that can no longer answer
BAD_LIBRARY = "the course library cannot be used"
