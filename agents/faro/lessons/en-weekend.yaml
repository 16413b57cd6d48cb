id: weekend
learns: en
position: 9
level: intermediate
goals: [everyday]
title: {en: the weekend, es: el fin de semana}
exercises:
  - id: ask
    ask:
      en: It's Monday. Ask a friend about their weekend's activities.
      es: En inglés, pregunta a un amigo qué hizo el fin de semana.
    accepted:
      - What did you do at the weekend?
      - What did you do on the weekend?
      - What did you get up to last weekend?
    requires:
      - en: the question in the past
        es: la pregunta en pasado
        words: [what did you do, what did you get up to]
      - en: when
        es: cuándo
        words: [at the weekend, on the weekend, over the weekend, last weekend, this weekend,
          during the weekend]
    mistakes:
      - words: [what did you did, what you did]
        en: 'Ask with "did you", then the plain verb, "do".'
        es: 'Pregunta con "did you" y el verbo sin conjugar, "do".'
    hint:
      en: 'It starts with "what did you".'
      es: 'Empieza por "what did you".'
  - id: cinema
    ask:
      en: Your plan last Saturday was the cinema. Tell your friend.
      es: Di que el sábado fuiste al cine.
    accepted:
      - I went to the cinema on Saturday.
      - On Saturday I went to the cinema.
      - I went to the movies last Saturday.
    requires:
      - en: the verb in the past
        es: el verbo en pasado
        words: [I went, we went]
      - en: the place
        es: el lugar
        words: [to the cinema, to the movies, to the pictures, to see a film, to see a movie]
      - en: the day
        es: el día
        words: [on Saturday, last Saturday]
    mistakes:
      - words: [I goed]
        en: 'The past of "go" is "went".'
        es: 'El pasado de "go" es "went".'
      - words: [the Saturday]
        en: 'Days take "on", with no article.'
        es: 'Los días llevan "on", sin artículo.'
    hint:
      en: 'The past of "go" is irregular.'
      es: 'Fui es "I went".'
  - id: boring
    ask:
      en: The film bored you. Describe it.
      es: Di que la película fue aburrida.
    accepted:
      - The film was boring.
      - The movie was boring.
      - The film was really dull.
    requires:
      - en: what you saw
        es: la palabra para película
        words: [the film, the movie, that film, that movie]
      - en: the verb in the past
        es: el verbo en pasado
        words: [was, seemed]
      - en: the adjective
        es: el adjetivo
        words: [boring, dull, tedious, very boring, really boring, so boring, a bit boring,
          really dull]
    mistakes:
      - words: [film was bored, movie was bored]
        en: 'You were "bored". The film was "boring".'
        es: 'Tú estabas "bored". La película era "boring".'
    hint:
      en: 'It starts with "the film was".'
      es: 'Una cosa aburrida es "boring".'
  - id: invite
    ask:
      en: Invite your friend to dinner on Friday.
      es: Pregunta a tu amigo si quiere cenar el viernes.
    accepted:
      - Would you like to have dinner on Friday?
      - Do you want to have dinner with me on Friday?
      - Shall we have dinner on Friday?
    requires:
      - en: the invitation
        es: la invitación
        words: [would you like to, do you want to, shall we, let's, are you free to]
      - en: the meal
        es: cenar
        words: [have dinner, get dinner, go for dinner, go out for dinner, come to dinner,
          come for dinner]
      - en: the day
        es: el día
        words: [on Friday, this Friday, next Friday]
    mistakes:
      - words: [do you like to]
        en: 'That asks about a habit. Invite with "would you like".'
        es: 'Así preguntas por sus gustos. Se invita con "would you like".'
    hint:
      en: 'It starts with "would you like".'
      es: 'Cenar es "have dinner".'
