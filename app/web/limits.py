"""Limits on what one request may cost. docs/hosting.md lists them for hosts."""

MAX_BODY = 64 * 1024  # bytes
MAX_TEXT = 10_000  # characters. Any number of texts may be read at once, so each must be quick.
MAX_LINK = 2953  # characters, which is all that the largest QR code holds
SEARCHES = 2  # large searches at once, in each process. PEG_SEARCHES changes it.
RETRY_AFTER_SECONDS = 1
