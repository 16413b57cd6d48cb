# Model-written calls that expect nothing: they count model requests and turns asked again.
calls:
  - agent: nosh
    call_start:
      customer_name: Ana
    turns:
      - say: Oh hi, thanks for ringing back, um, we're in the Gothic Quarter and we'd kill for some tapas
      - say: Yep, that's where we are
      - say: Ooh, tell me a bit more about that second one
      - say: Lovely, we'll wander over there now, cheers, bye
  - agent: nosh
    call_start:
      customer_name: Ana
    turns:
      - say: So I'm staying in Gràcia, just off one of the little squares
      - say: Uh, pizza I suppose, the kids won't eat anything else
      - say: Yeah, go for it
      - say: Sorry, a bus went past, what was that?
      - say: Okay, I think that's all I need, thank you
  - agent: nosh
    call_start:
      customer_name: Ana
    turns:
      - say: We're down in Barceloneta, no, sorry, we've moved on, we're in the Born now, and we fancy tapas
      - say: That's it, yeah
      - say: How late is the first place open tonight?
      - say: And is it pricey at all?
      - say: Great, that'll do us, bye now
  - agent: nosh
    call_start:
      customer_name: Ana
    turns:
      - say: Is there any sushi around the Raval, by any chance?
      - say: Mm-hm, correct
      - say: You know what, forget the sushi, let's just do tapas in the Gothic Quarter
      - say: Yes please
      - say: What's the address of the last one you said?
      - say: Got it, thanks ever so much, goodbye
  - agent: nosh
    call_start:
      customer_name: Ana
    turns:
      - say: Hang on a sec, let me just ask my husband
      - say: Right, I'm back, he says paella, somewhere in Barceloneta
      - say: Exactly, down by the beach
      - say: Er, go on then, give me the details for number one
      - say: Perfect, you've been a big help, see you
  - agent: nosh
    call_start:
      customer_name: Ana
    turns:
      - say: Wait, is this an actual person or a recording?
      - say: Fair enough, well, I'm in the Eixample and I'm after something vegetarian
      - say: Sure, that's the area
      - say: Hmm, could you try round the Born, and make it tapas this time
      - say: That's right
      - say: I like the sound of the top one, whereabouts is it?
      - say: Brilliant, nothing else, thanks
  - agent: faro
    turns:
      - say: Yeah, this is my mobile
      - say: Sure, let's pick up where I left off
      - say: Eh, quiero un kilo de manzanas, por favor
      - say: Um, ¿cuánto cuesta esto?
      - say: Quiero pan y, eh, leche, ¿cuánto es en total?
      - say: That was fun, thanks, bye for now
  - agent: faro
    turns:
      - say: It is, yes, Emma speaking
      - say: Go on then, I've got ten minutes
      - say: Oh gosh, I've gone blank, could you give me a little clue?
      - say: Ah, right, me da un kilo de manzanas, por favor
      - say: Perdone, ¿cuánto cuesta?
      - say: Quisiera pan y leche, por favor, ¿cuánto es en total?
  - agent: faro
    turns:
      - say: Uh-huh, that's the right number
      - say: Before we start, how am I getting on so far?
      - say: Okay, ready, give me the exercise
      - say: Un kilo de naranjas, no, wait, de manzanas, un kilo de manzanas por favor
      - say: I think it's cuánto cuesta
      - say: Sorry, someone's at the door, I've got to run, bye
  - agent: faro
    turns:
      - say: Yep, you've got the right person
      - say: Yes please, I'd like to keep going
      - say: Un kilo de, um, apples, por favor
      - say: Oh, manzanas, of course, un kilo de manzanas, por favor
      - say: Could you say that one a bit more slowly?
      - say: Vale, ¿cuánto cuestan?
      - say: Pues quiero leche y pan, ¿cuánto es todo en total?
  - agent: faro
    turns:
      - say: Er, yes, that one's mine
      - say: Why not, let's do a bit
      - say: Buenos días, ¿me pone un kilo de manzanas, por favor?
      - say: Hmm, I honestly don't remember how to say that, help me out
      - say: Is it, ¿cuánto cuesta?
      - say: Hold on, the kettle's boiling, one second
      - say: Okay, so, quiero pan y leche, y ¿cuánto es en total?
  - agent: faro
    turns:
      - say: Correct, same number as always
      - say: Alright, fire away
      - say: Sorry, I missed that, what do I have to ask for?
      - say: Quería un kilo de manzanas, por favor
      - say: Y eso, ¿cuánto vale?
      - say: How many of these have I got left?
      - say: Right, let's leave it there for today, thanks, goodbye
  - agent: booking
    turns:
      - say: Hiya, could I get a table for four tomorrow at eight in the evening, it's under Emma
      - say: Yep, that all sounds right
      - say: No, that's everything, thanks a lot, bye
  - agent: booking
    turns:
      - say: Hello, yes, I'd like to make a reservation, it's my mum's birthday
      - say: There'll be five of us, oh no, six, I forgot my brother
      - say: Um, Saturday, at half past one if you've got it
      - say: Put it down as Emma Clarke
      - say: That's perfect, go ahead
      - say: Thanks so much, see you Saturday
  - agent: booking
    turns:
      - say: Hi, it's Emma here, have you got anything on Friday at seven pm?
      - say: Just me and my partner, so two
      - say: Oh, hang on, can we push that to half seven? I won't be out of work in time
      - say: Yes, that's better, book it
      - say: Could you just read my booking back so I can jot it down?
      - say: Smashing, bye then
  - agent: booking
    turns:
      - say: Uh, a table for three, please
      - say: Let me look at my diary, bear with me
      - say: Okay, Sunday lunchtime, two o'clock
      - say: The name's Emma, that's E, M, M, A
      - say: Yeah, spot on
      - say: Oh no, I've just realised we're away that weekend, can you cancel it?
      - say: Yes, cancel it please, sorry to mess you about
  - agent: booking
    turns:
      - say: Hola, buenas, mire, quería reservar para mañana a las nueve de la noche, que somos cuatro
      - say: Pues a nombre de Emma
      - say: Sí, sí, está todo bien
      - say: Nada más, muchas gracias, hasta luego
  - agent: booking
    turns:
      - say: Buenas tardes, ¿tendrían mesa para comer el sábado? A las dos y media, si puede ser
      - say: Eh, seremos tres, bueno, no, cuatro, que viene mi suegra
      - say: Póngala a nombre de Emma García
      - say: Uy, perdone, mejor el domingo a la misma hora
      - say: Eso es, ahora sí, resérvela
      - say: Muy amable, adiós
  - agent: support
    turns:
      - say: Hi, yeah, I got a blender off you last week and it was smashed when I opened the box, I'd like my money back
      - say: Um, it's A, ten forty-two
      - say: Yes please, go ahead and do that
      - say: No, that's all, thanks for sorting it, bye
  - agent: support
    turns:
      - say: Hello, I'm just wondering where my toaster's got to, it still hasn't shown up
      - say: Hold on, let me find the email
      - say: Right, here it is, A one zero four four
      - say: Okay, no worries, I'll give it a few more days, goodbye
  - agent: support
    turns:
      - say: So the kettle I ordered came with a big dent in it, order A-1043, and I've only just got round to ringing, can I get a refund?
      - say: Oh, come on, it's only a couple of weeks over, is there nothing you can do?
      - say: Well, I'd like to talk to an actual human about it then
  - agent: support
    turns:
      - say: Er, it's about order A-1044, no, sorry, wrong one, A-1042, the blender, it turned up with the lid broken and I want it refunded
      - say: Sorry, how much did you say I'd get back?
      - say: Yeah, that's fine, put it through
      - say: Oh, and while I've got you, any news on A-1044?
      - say: Great, that's me done, cheers
  - agent: support
    turns:
      - say: Hola, mire, es que la batidora me llegó con el vaso roto y quería que me devolvieran el dinero
      - say: Sí, a ver, es el A mil cuarenta y dos
      - say: Vale, sí, hágame el reembolso
      - say: No, eso era todo, gracias, adiós
  - agent: support
    turns:
      - say: Buenas, llamaba por una tostadora que pedí, que todavía no me ha llegado
      - say: Un momentito, que lo busco
      - say: Ya lo tengo, A, uno, cero, cuatro, cuatro
      - say: Ah, vale, y otra cosa, el hervidor del pedido A-1043 vino rajado, ¿me lo pueden reembolsar?
      - say: Vaya, pues páseme con una persona, por favor
  - agent: desk
    turns:
      - say: Hi, um, I'm starving and I don't know the city, can you suggest somewhere to eat?
      - say: Oh, sure, it's Emma
      - say: I'm near the Born, and some tapas would be great
      - say: Yeah, that's the place
      - say: Let's hear about the first of those
      - say: Fab, thanks, bye-bye
  - agent: desk
    turns:
      - say: Hello, I'm not sure I've got the right number, I wanted to reserve a table
      - say: It'd be two of us, tomorrow at half past eight in the evening
      - say: Emma, Emma Wilson
      - say: Yes, all correct
      - say: That's it, thank you, have a good one
  - agent: desk
    turns:
      - say: Sorry, what sort of things can you help with?
      - say: Ah, the Spanish practice, I'd like to do my lesson
      - say: Yes, that's my own phone
      - say: Okay, let's crack on
      - say: Eh, deme un kilo de manzanas, por favor
      - say: A ver, ¿cuánto cuesta?
      - say: I'll have to stop there, thanks, bye
  - agent: desk
    turns:
      - say: Yeah, hi, something I ordered has arrived broken, who do I speak to about a refund?
      - say: It's the blender, the glass is all cracked, the order number's A ten forty-two
      - say: Yep, refund it, please
      - say: Lovely, no, nothing else, goodbye
  - agent: desk
    turns:
      - say: Hola, buenas, eh, llamaba para ver si puedo reservar una mesa
      - say: Para cinco personas, el viernes a las nueve y media de la noche
      - say: Me llamo Emma Ruiz
      - say: Sí, perfecto, así está bien
      - say: Pues muchas gracias, hasta el viernes
  - agent: desk
    turns:
      - say: Buenos días, mire, tengo un problema con un pedido que me ha llegado estropeado
      - say: Es la batidora, pedido A diez cuarenta y dos, venía rota y quiero la devolución del dinero
      - say: Perdone, ¿me lo puede repetir? Que no le he oído bien
      - say: Sí, de acuerdo, adelante
      - say: Ya está, gracias por todo, hasta luego
