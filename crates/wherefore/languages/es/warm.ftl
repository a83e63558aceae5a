### The warm voice, in Spanish.

yes = sí, claro, { $clause }
reason = pues porque { $why }
    .or = pues es que { $why }
doing = pues { $clause }
unheard = lo siento, de eso no sé nada
no-news = poca cosa, la verdad
guarded = lo siento, pero prefiero guardármelo
nothing-to-say = por favor, no hablemos de eso
no-more = y eso es todo lo que puedo contar
opinion-high = { VERB($me, "adorar", past: "imperfect") } { OBJECT($who) }
opinion-good = { VERB($me, "tener", past: "imperfect") } mucho cariño { INDIRECT($who) }
opinion-dislike = por más que lo intento, no { VERB($me, "llevarse", past: "imperfect") } bien { WITH($who) }
opinion-distrust = siento decirlo, pero no { VERB($me, "fiarse", past: "imperfect") } de { OBLIQUE($who) }
opinion-loathing = no encuentro ni una palabra amable para { OBLIQUE($who) }
stranger = la verdad es que casi no { VERB($me, "conocer", past: "imperfect") } { OBJECT($who) }
grateful = ¡cuánto lo agradezco!
resentful = todavía me duele
unforgiving = no creo que pueda perdonarlo nunca
calm = muy bien, gracias por preguntar
slander = ¡ay, eso no es verdad!
dont-know = ojalá lo supiera
idle = nada que no pueda esperar
not-followed = perdón, no lo he entendido bien
greeting = ¡hola, qué alegría!
thanked = ¡faltaría más!
