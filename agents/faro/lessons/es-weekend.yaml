id: weekend
learns: es
position: 9
level: intermediate
goals: [everyday]
title: {en: the weekend, es: el fin de semana}
exercises:
  - id: ask
    ask:
      en: In Spanish, ask a friend what they did at the weekend.
      es: Es lunes. Pregunta a un amigo por sus actividades del fin de semana.
    accepted:
      - ¿Qué hiciste el fin de semana?
      - ¿Qué has hecho este fin de semana?
    requires:
      - en: the question in the past
        es: la pregunta en pasado
        words: [qué hiciste, qué has hecho, qué hicisteis, qué estuviste haciendo]
      - en: the word for weekend
        es: cuándo
        words: [el fin de semana, este fin de semana, el finde, este finde,
          durante el fin de semana]
    mistakes:
      - words: [haciste]
        en: '"Hacer" is irregular in the past: "hiciste".'
        es: '"Hacer" es irregular: "hiciste".'
    hint:
      en: 'The weekend is "el fin de semana".'
      es: 'Usa el verbo "hacer" en pasado.'
  - id: cinema
    ask:
      en: Say that you went to the cinema on Saturday.
      es: Tu plan del sábado pasado fue el cine. Cuéntalo.
    accepted:
      - El sábado fui al cine.
      - Fui al cine el sábado.
    requires:
      - en: the words for I went
        es: el verbo en pasado
        words: [fui, me fui, fuimos]
      - en: the place
        es: el lugar
        words: [al cine]
      - en: the day
        es: el día
        words: [el sábado, el sábado pasado, este sábado]
    mistakes:
      - words: [en sábado, en el sábado]
        en: 'Days take just "el", with no word for on.'
        es: 'Los días llevan solo "el", sin preposición.'
    hint:
      en: 'I went is "fui".'
      es: 'Usa el verbo "ir" en pasado.'
  - id: liked
    ask:
      en: Say that you liked the film a lot.
      es: Disfrutaste mucho de la película. Dilo con el verbo gustar.
    accepted:
      - Me gustó mucho la película.
      - La película me gustó mucho.
      - Me encantó la película.
    requires:
      - en: the words for I liked it a lot
        es: el verbo en pasado
        words: [me gustó mucho, me gustó muchísimo, me ha gustado mucho, me encantó,
          me ha encantado]
      - en: the word for film
        es: lo que viste
        words: [la película, la peli]
    mistakes:
      - words: [yo gusté, me gusté]
        en: 'The film does the pleasing, so it''s "me gustó".'
        es: 'El sujeto es la película: "me gustó".'
    hint:
      en: 'Start with "me gustó".'
      es: 'Empieza por "me".'
  - id: invite
    ask:
      en: Ask your friend whether they want to have dinner on Friday.
      es: Propón a tu amigo una cena el viernes.
    accepted:
      - ¿Quieres cenar el viernes?
      - ¿Te apetece cenar conmigo el viernes?
      - ¿Quedamos para cenar el viernes?
    requires:
      - en: the invitation
        es: la invitación
        words: [quieres, te apetece, te gustaría, quedamos para, vamos a, quieres ir a,
          quieres salir a, te vienes a]
      - en: the verb for having dinner
        es: el verbo
        words: [cenar]
      - en: the day
        es: el día
        words: [el viernes, este viernes]
    mistakes:
      - words: [tener cena, tener la cena]
        en: 'To have dinner is one verb: "cenar".'
        es: 'Basta un verbo: "cenar".'
    hint:
      en: 'Start with "quieres".'
      es: 'Usa el verbo "cenar".'
