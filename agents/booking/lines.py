"""What the booking agent says."""

from app import Lines


class Say(Lines, language="en"):
    greeting = (
        "Hello, this is the automated assistant at {restaurant}. "
        "I can book, change or cancel a table. How can I help?"
    )
    ask_party = "For how many people?"
    ask_when = "What day and time?"
    ask_name = "What name shall I put it under?"
    read_back = "A table for {party_size}, {date_time}, under the name {name}. Shall I book it?"
    booked = "That's booked. A table for {booking.party_size}, {booking.date_time}. {more}"
    just_gone = "Sorry, the last table at that time has just gone."
    yours = (
        "You have a table for {booking.party_size}, {booking.date_time}, "
        "under the name {booking.name}."
    )
    several = "You have more than one booking. {offer} Which one?"
    none = "I have no booking from this number."
    change = (
        "That would be a table for {party_size}, {date_time}, under the name {name}. "
        "Shall I change it?"
    )
    changed = "That's changed. A table for {booking.party_size}, {booking.date_time}. {more}"
    cancel = "Shall I cancel your table for {booking.party_size}, {booking.date_time}?"
    cancelled = "That's cancelled. {more}"
    more = "Is there anything else?"
    what_else = "What else can I do for you?"
    about = "We're at {address}. {hours}"
    opening = "On {day} we're open {stretches}."
    stretch = "from {opens} to {closes}"
    closed = "We're closed on {day}."
    meant_book = "Would you like to book a table?"
    meant_change = "Would you like to change a booking?"
    meant_cancel = "Would you like to cancel a booking?"
    meant_hear = "Would you like to hear your booking?"


class _Spanish(Say, language="es"):
    greeting = (
        "Hola, soy el asistente automático de {restaurant}. "
        "Puedo reservar, cambiar o cancelar una mesa. ¿En qué te ayudo?"
    )
    ask_party = "¿Para cuántas personas?"
    ask_when = "¿Qué día y a qué hora?"
    ask_name = "¿A qué nombre la pongo?"
    read_back = "Una mesa para {party_size}, {date_time}, a nombre de {name}. ¿La reservo?"
    booked = "Reservada. Una mesa para {booking.party_size}, {booking.date_time}. {more}"
    just_gone = "Lo siento, acaban de reservar la última mesa a esa hora."
    yours = (
        "Tienes una mesa para {booking.party_size}, {booking.date_time}, "
        "a nombre de {booking.name}."
    )
    several = "Tienes más de una reserva. {offer} ¿Cuál de ellas?"
    none = "No tengo ninguna reserva hecha desde este número."
    change = "Quedaría una mesa para {party_size}, {date_time}, a nombre de {name}. ¿La cambio?"
    changed = "Cambiada. Una mesa para {booking.party_size}, {booking.date_time}. {more}"
    cancel = "¿Cancelo tu mesa para {booking.party_size}, {booking.date_time}?"
    cancelled = "Queda cancelada. {more}"
    more = "¿Algo más?"
    what_else = "¿Qué más puedo hacer por ti?"
    about = "Estamos en {address}. {hours}"
    opening = "{day} abrimos {stretches}."
    stretch = "desde {opens} hasta {closes}"
    closed = "{day} estamos cerrados."
    meant_book = "¿Quieres reservar una mesa?"
    meant_change = "¿Quieres cambiar una reserva?"
    meant_cancel = "¿Quieres cancelar una reserva?"
    meant_hear = "¿Quieres oír tu reserva?"
