id: meetings
learns: en
position: 6
level: intermediate
goals: [work]
title: {en: meetings, es: las reuniones}
exercises:
  - id: move
    ask:
      en: Thursday suits you better for the meeting. Ask for the change.
      es: En inglés, pregunta si podéis cambiar la reunión al jueves.
    accepted:
      - Can we move the meeting to Thursday?
      - Could we move the meeting to Thursday?
      - Can we reschedule the meeting for Thursday?
    requires:
      - en: the verb
        es: el verbo cambiar
        words: [move, change, reschedule, postpone, push, shift, switch]
      - en: what is moving
        es: la palabra para reunión
        words: [meeting]
      - en: the day
        es: el día
        words: [to Thursday, for Thursday, until Thursday, to next Thursday]
    mistakes:
      - words: [reunion]
        en: 'That''s for old friends. At work it''s a "meeting".'
        es: '"Reunion" es un reencuentro. En el trabajo es "meeting".'
    hint:
      en: 'It starts with "can we move".'
      es: 'Cambiar una cita es "move".'
  - id: report
    ask:
      en: Promise the report for tomorrow.
      es: Di que enviarás el informe mañana.
    accepted:
      - I'll send the report tomorrow.
      - I will send the report tomorrow.
      - I'll send you the report tomorrow.
      - Tomorrow I'll send the report.
    requires:
      - en: the verb in the future
        es: el verbo en futuro
        words: [I will send, I am going to send, I will email, I will be sending, we will send]
      - en: the document
        es: la palabra para informe
        words: [the report, my report, your report]
      - en: the day
        es: el día
        words: [tomorrow, by tomorrow]
    mistakes:
      - words: [the inform]
        en: '"Inform" is a verb. The document is a "report".'
        es: '"Inform" es un verbo. El informe es "report".'
    hint:
      en: 'It starts with "I will send".'
      es: 'El informe es "the report".'
  - id: agree
    ask:
      en: You like the proposal. Say so.
      es: Di que estás de acuerdo con la propuesta.
    accepted:
      - I agree with the proposal.
      - I agree with your proposal.
      - I support the proposal.
    requires:
      - en: the verb
        es: el verbo
        words: [I agree with, I completely agree with, I totally agree with, I support,
          I am in favour of, I am in favor of, I like]
      - en: what you agree with
        es: la palabra para propuesta
        words: [proposal]
    mistakes:
      - words: [I am agree]
        en: '"Agree" is already a verb, so leave out "am".'
        es: '"Agree" ya es un verbo: sobra "am".'
    hint:
      en: 'Use the verb "agree".'
      es: 'Estoy de acuerdo se dice "I agree", sin el verbo estar.'
  - id: attend
    ask:
      en: You won't be at Monday's meeting. Say that it's not possible.
      es: Di que no puedes asistir a la reunión del lunes.
    accepted:
      - I can't attend the meeting on Monday.
      - I can't make the meeting on Monday.
      - I won't be able to attend Monday's meeting.
    requires:
      - en: the words for not being able
        es: no poder
        words: [I can't, I won't be able to, I am unable to, I am not able to]
      - en: the verb
        es: el verbo asistir
        words: [attend, make, come to, go to, make it to, join, be at]
      - en: which meeting
        es: qué reunión
        words: [the meeting on Monday, Monday's meeting, the Monday meeting]
    mistakes:
      - words: [assist]
        en: 'That means to help. You "attend" a meeting.'
        es: '"Assist" es ayudar. Asistir es "attend".'
    hint:
      en: 'Use the verb "attend".'
      es: 'Asistir es "attend".'
