import pytest

from app.testing import Quirks
from tests.chatting import EMMA, on_both_databases

PERSON = "+34600999000"
WORDS = "I want to talk to a human <now> & quickly"


async def tickets(site, **params):
    return (await site.api.get("/tickets", params=params)).json()


@pytest.mark.parametrize("caller", [EMMA, "anonymous"])
async def test_the_person_is_briefed_and_takes_the_call(open_site, caller):
    site = await open_site(handover_number=PERSON)
    call = await site.ring("/voice/support", caller)
    await call.listen()
    heard = await call.say(WORDS)
    ((number, briefing),) = call.transfers
    assert (number, heard.ended, heard.text) == (
        PERSON,
        True,
        "I'll put you through to a person. Please hold.",
    )
    assert "They asked for a person." in briefing and "talk to a human" in briefing
    assert ("6 0 0" in briefing) == (caller == EMMA)
    assert (await site.record(call))["end_reason"] == "handed_over"
    assert (await tickets(site), len(await tickets(site, status="answered"))) == ([], 1)


@on_both_databases
async def test_with_no_answer_the_caller_is_told_and_a_ticket_holds_the_history(open_site):
    site = await open_site(handover_number=PERSON, quirks=Quirks(dial_status="no-answer"))
    call = await site.ring("/voice/support", EMMA)
    await call.listen()
    await call.say("the moon is made of lampshades")
    heard = await call.say("wibble frotz")
    assert "no one answered" in heard.text and not heard.ended
    (ticket,) = await tickets(site)
    assert (ticket["reason"], ticket["number"], ticket["decision"]["heard"]) == (
        "unsure",
        EMMA,
        "wibble frotz",
    )
    assert ticket["history"][1]["heard"] == "the moon is made of lampshades"
    assert await tickets(site, before=ticket["call_id"]) == []
    assert "on its way" in (await call.say("Where is order A-1044?")).text


async def test_a_stream_hands_over_once_its_line_has_played(open_site):
    site = await open_site(handover_number=PERSON, stt="whisper")
    call = await site.ring("/voice/support?mode=stream", EMMA)
    await call.listen()
    heard = await call.press("0", settle=5)
    assert (heard.ended, heard.seconds > 1.5, heard.text, len(call.transfers)) == (
        True,
        True,
        "",
        1,
    )


async def test_a_chat_leaves_a_ticket_and_rings_no_one(open_site):
    site = await open_site(handover_number=PERSON)
    chat = (await site.api.post("/chats", json={"agent": "support"})).json()
    turn = (await site.api.post(f"/chats/{chat['id']}", json={"text": WORDS})).json()
    assert "left a note" in turn["said"] and turn["stopped"] == "asked_for_person"
    assert [ticket["call_id"] for ticket in await tickets(site)] == [chat["id"]]


async def test_paging_from_a_call_with_no_ticket_does_not_start_again(site):
    chat = (await site.api.post("/chats", json={"agent": "support"})).json()
    answer = await site.api.get("/tickets", params={"before": chat["id"]})
    assert (answer.status_code, answer.json()["detail"]) == (404, "That call has no ticket")


async def test_slower_speech_is_asked_of_twilios_voice(site):
    call = await site.ring("/voice/desk?language=es", EMMA)
    greeting = await call.listen()
    assert (await call.say("más despacio")).text == greeting.text
    assert (
        greeting.text.startswith("Hola") and '<prosody rate="80%">' in call.webhooks[-1].answers[0]
    )
