id: doctor
learns: es
position: 8
level: intermediate
goals: [everyday, travel]
title: {en: seeing the doctor, es: la consulta médica}
exercises:
  - id: appointment
    ask:
      en: In Spanish, ask for an appointment with the doctor.
      es: Llamas al centro de salud. Pide hora con el médico.
    accepted:
      - Quiero pedir cita con el médico.
      - Quisiera una cita con el médico.
      - Necesito una cita con la doctora.
    requires:
      - en: the word for appointment
        es: lo que pides
        words: [cita, una cita, hora, un turno]
      - en: who it is with
        es: con quién
        words: [con el médico, con la médica, con el doctor, con la doctora, con mi médico,
          para el médico]
    mistakes:
      - words: [apuntamiento, apuntamento]
        en: 'An appointment is "una cita".'
        es: 'La palabra es "cita".'
    hint:
      en: 'To ask for an appointment is "pedir cita".'
      es: 'Empieza por "quiero pedir".'
  - id: head
    ask:
      en: Say that your head hurts.
      es: Tienes dolor en la cabeza. Dilo con el verbo doler.
    accepted:
      - Me duele la cabeza.
      - Tengo dolor de cabeza.
      - Me duele mucho la cabeza.
    requires:
      - en: the words for it hurts
        es: el dolor
        words: [me duele, tengo dolor de, tengo un dolor de, me está doliendo]
      - en: the word for head
        es: la parte del cuerpo
        words: [la cabeza, cabeza]
    mistakes:
      - words: [duele mi cabeza]
        en: 'With parts of the body, use "la", not "mi".'
        es: 'Con las partes del cuerpo se usa "la", no "mi".'
    hint:
      en: 'It works like "me gusta", with the verb "doler".'
      es: 'Empieza por "me duele".'
  - id: fever
    ask:
      en: Say that you have had a fever since yesterday.
      es: La fiebre empezó ayer y sigue. Dilo.
    accepted:
      - Tengo fiebre desde ayer.
      - Desde ayer tengo fiebre.
      - Estoy con fiebre desde ayer.
    requires:
      - en: the words for having a fever
        es: el síntoma
        words: [tengo fiebre, estoy con fiebre, llevo con fiebre, he tenido fiebre,
          tengo mucha fiebre]
      - en: the words for since yesterday
        es: desde cuándo
        words: [desde ayer]
    mistakes:
      - words: [soy fiebre, estoy fiebre]
        en: 'In Spanish you have fever. Use "tener".'
        es: 'La fiebre va con el verbo "tener".'
    hint:
      en: 'Spanish uses the present here, with "desde".'
      es: 'Usa "desde" y el presente.'
  - id: allergy
    ask:
      en: Say that you are allergic to penicillin.
      es: La penicilina te da alergia. Avisa al médico.
    accepted:
      - Soy alérgico a la penicilina.
      - Soy alérgica a la penicilina.
      - Tengo alergia a la penicilina.
    requires:
      - en: the words for I am allergic
        es: la alergia
        words: [soy alérgico, soy alérgica, tengo alergia]
      - en: the medicine
        es: el medicamento
        words: [a la penicilina]
    mistakes:
      - words: [estoy alérgico, estoy alérgica]
        en: 'An allergy is lasting, so use "ser".'
        es: 'Una alergia es permanente: va con "ser".'
    hint:
      en: 'Allergic is "alérgico" or "alérgica".'
      es: 'Empieza por "soy".'
