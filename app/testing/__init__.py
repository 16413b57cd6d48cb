"""Stand-ins for testing agents without a phone."""

from app.testing.call import Call
from app.testing.cases import Case, find_cases
from app.testing.errors import TwilioError
from app.testing.heard import Heard, Paused, Played, Said
from app.testing.loopback import serving
from app.testing.quirks import Quirks
from app.testing.recordings import read_recording
from app.testing.signature import sign
from app.testing.twilio import Twilio

__all__ = [
    "Call",
    "Case",
    "Heard",
    "Paused",
    "Played",
    "Quirks",
    "Said",
    "Twilio",
    "TwilioError",
    "find_cases",
    "read_recording",
    "serving",
    "sign",
]
