from pathlib import Path

import pytest

from app.settings import BadSettings, Settings


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("TWILIO_AUTH_TOKEN=\u201cAb1\u201d", "twilio_auth_token", "Ab1"),
        ("export twilio-auth-token\t=\xa0Ab1 # mine", "twilio_auth_token", "Ab1"),
        ("TWILIO_PHONE_NUMBER=+34600111222", "twilio_number", "+34600111222"),
        ("LLM_DEADLINE=2,5", "llm_deadline", 2.5),
        ("STT=Whisper", "stt", "whisper"),
        ("LLM_FORMAT=JSON", "llm_format", "json"),
        ("LLM_MODEL=\nLLM_MODEL=Big,2", "llm_model", "Big,2"),
    ],
)
def test_a_setting_as_people_type_it(line, name, value):
    Path(".env").write_text(f"\ufeff{line}\n", encoding="utf-8", newline="\r\n")
    assert getattr(Settings.load(), name) == value


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("TWILIO_AUTH_TOKEN: secret", ".env:3: write NAME=value"),
        ("TWILIO_AUTH_TOKEN:secret", ".env:3: write NAME=value"),
        ('TWILIO_AUTH_TOKEN="secret', ".env:3: write NAME=value, and close any quote"),
        ("LLM_MODEL=", ".env:3: LLM_MODEL is set above"),
        ("OFFHOOK_MAX_CALLS=1.000", "OFFHOOK_MAX_CALLS: write 1.000 in digits alone"),
        ("LLM_DEADLINE=1,500", "LLM_DEADLINE: "),
    ],
)
def test_a_line_is_never_skipped_or_guessed_at(line, message):
    Path(".env").write_text(f"LLM_MODEL=big\n\n{line}\n")
    with pytest.raises(BadSettings, match=message) as raised:
        Settings.load()
    assert "secret" not in str(raised.value)
