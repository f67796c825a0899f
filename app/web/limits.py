"""What one request may cost. docs/hosting.md states these limits."""

MAX_BODY = 64 * 1024
MAX_NESTING = 8
MAX_TEXT = 10_000  # characters; reading text is not counted as a search, so it must be quick
SEARCHES = 2  # at once, in each process; the setting PEG_SEARCHES changes it
RETRY_AFTER_SECONDS = 1
