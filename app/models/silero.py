"""Silero's voice activity model on onnxruntime."""

import hashlib
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from app.models.hub import ModelUnavailable, converted
from app.models.onnx import open_session

VERSION = "6.3"
SHA256 = "f6f4407b41e05e277e7f5cfd9b9ae957b1dfe763c6076a934734c0b448e09b31"
FILE = "silero_vad.onnx"

WINDOW = 256
"""The samples that the model judges at once: 32 ms at 8 kHz."""
OVERLAP = 32
"""The samples before a window that it also reads."""
_RATE = np.array(8000, np.int64)

Floats = NDArray[np.float32]


class Silero:
    """One model for every call. What it remembers of a call is that call's state."""

    def __init__(self) -> None:
        self._session = open_session(converted(f"silero-vad-{VERSION}", _fetch) / FILE, threads=1)

    def __call__(self, windows: Floats, states: Floats) -> tuple[list[float], Floats]:
        """The probability that each row holds speech, and the new states, stacked on axis 1."""
        speech, states = self._session.run(None, {"input": windows, "state": states, "sr": _RATE})
        return speech[:, 0].tolist(), states


def new_state() -> Floats:
    return np.zeros((2, 128), np.float32)


def _fetch(folder: Path) -> None:
    """Take the model out of its makers' wheel, since installing that would bring in torch."""
    from huggingface_hub import is_offline_mode

    package = f"silero-vad=={VERSION}"
    home = folder.parent / f"silero-vad-{VERSION}"
    failure = f"cannot download {package} ({{}}). Put its {FILE} in {home}"
    if is_offline_mode():
        raise ModelUnavailable(failure.replace("{}", "HF_HUB_OFFLINE is set"))
    print(f"Downloading {package} (7 MB)", file=sys.stderr)
    with tempfile.TemporaryDirectory() as downloads:
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        try:
            subprocess.run(
                [*pip, "--no-input", "--dest", downloads, package],
                check=True,
                capture_output=True,
                text=True,
                timeout=300,
                env=os.environ | {"PIP_DISABLE_PIP_VERSION_CHECK": "1"},
            )
        except subprocess.SubprocessError as error:
            said = error.stderr if isinstance(error, subprocess.CalledProcessError) else ""
            reason = (said.strip() or "pip did not finish").splitlines()[-1]
            raise ModelUnavailable(failure.replace("{}", reason)) from error
        with zipfile.ZipFile(next(Path(downloads).glob("*.whl"))) as wheel:
            model = wheel.read(f"silero_vad/data/{FILE}")
    if hashlib.sha256(model).hexdigest() != SHA256:
        raise ModelUnavailable(failure.replace("{}", "its checksum is wrong"))
    (folder / FILE).write_bytes(model)
