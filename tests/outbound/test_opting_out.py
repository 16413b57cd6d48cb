"""The phrases here are model-written."""

from app.language.no_calls import asks_for_no_calls
from tests.chatting import EMMA, on_both_databases, outcomes

REQUESTS = """
Stop calling me.|please stop calling|Don't call me again|don't ever call this number again
Take me off your list|Would you stop ringing me?|I want you to stop phoning|no, stop calling me
Yes, that's me, but don't call me again|stop calling me i'm not interested|no more calls please
Put me on your do-not-call list|could you not call me any more|I don't want any more calls from you
if you don't stop calling me I'll complain|unsubscribe me from these calls|never phone here again
I don't want to be called again|I told you not to call me|remove my number from your database
No me llaméis más|deja de llamarme, por favor|No quiero que me vuelvan a llamar|no me llames
quítenme de su lista|no vuelvas a llamar a este número|no quiero recibir más llamadas
¿Pueden dejar de llamarme?|sácame de la lista de llamadas
"""
OTHERS = """
call me later|don't call me now, I'm driving|can you call me back tomorrow|call me Sam|stop
don't call me Samuel|stop calling me that|don't call me again today|don't call me before nine
don't stop calling me|you never call me|why don't you call me|I'm calling about my order
the courier won't stop calling me|tell him to stop calling|take me off hold|I don't want any more
take me off the waiting list|remove my booking|Don't call, I'll come in|llámame mañana
no me llamo Ana|no me llames Ana|no me llames ahora|no dejes de llamarme|no quiero más
"""


def test_a_request_for_no_calls_is_told_from_other_talk_of_calling():
    def heard(phrases):
        return {p: asks_for_no_calls(p) for p in phrases.strip().replace("\n", "|").split("|")}

    assert [phrase for phrase, asks in heard(REQUESTS).items() if not asks] == []
    assert [phrase for phrase, asks in heard(OTHERS).items() if asks] == []


@on_both_databases
async def test_it_is_honoured_by_any_agent_at_any_point(office):
    for agent, lines in [("faro", ["yes", "yes"]), ("booking", ["book a table"]), ("support", [])]:
        chat = await office.ring(agent, EMMA, *lines, "I want you to stop phoning me")
        assert outcomes(chat.last) == [("stop_calling", "done")]
        assert (await chat.stored()).end_reason == "opted_out"
    assert await office.rows("select number from opt_outs") == [(EMMA,)]


async def test_a_model_may_hear_it_in_other_words(office):
    chat = await office.ring("support", EMMA)
    assert "won't be called again" in (await chat.force(("stop_calling", {}))).said
    assert await office.rows("select number from opt_outs") == [(EMMA,)]


async def test_a_withheld_number_is_promised_nothing(office):
    chat = await office.ring("support", None, "stop calling me")
    assert "hidden" in chat.last.said
    assert outcomes(chat.last) == [("stop_calling", "refused")]
