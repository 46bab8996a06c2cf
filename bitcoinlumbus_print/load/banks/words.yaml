# The words by which "import" understands a question bank. To teach it a language, add a block.
# Letter case and accents do not matter, and in `order` a final * stands for any ending. All the
# languages are used together, so a word that an earlier block has is not repeated.
#
# headers     A header is known if all its words are. Where two columns could hold a field,
#             the one with the earlier word does.
# difficulty  The words for the first, the middle and the last level.
# truth       The choices of a question that has only a key, such as "false".
# type_lines  Lines of a text that only say what kind of question follows.
# open_types  Words in a column "Question type" for a question that has no choices to pick from.
# styles      Words by which a question refers to type that a card does not show.
# emphasis    The same, but only in a question that has such type: they have other senses too.
# pictures    Words by which it may refer to a picture.
# topics      What "init --from" calls a topic of all the cards, and one of those that are left.
# common      Words that show a question to be in this language, and no other.
# order       Words by which a text may refer to the order of the choices. `small` ones carry no
#             meaning of their own, as in "only the first two are".

en:
  headers:
    question: [question, questions, prompt, stem, q, ques, qn]
    answer: [answer, answers, ans, response, responses]
    choice: [option, options, opt, op, choice, choices, alternative, alternatives]
    solution: [key, solution]
    right: [correct, right]
    wrong: [incorrect, wrong, "false", distractor, distractors, distracter, fake, bad]
    number: [number, "no", num, index, idx, letter, position]
    explanation: [explanation, explain, rationale, feedback, reason, why, justification, motivation]
    brief: [brief, short, simple]
    details: [details, detail, detailed, long, full]
    sources: [sources, source, reference, references, citation, citations, url, link]
    topic: [topic, category, subject, theme, chapter, unit, section, domain]
    level: [level, difficulty]
    id: [id, qid]
    also: [also]
    retired: [retired]
    picture: [image, images, img, picture, photo, figure, audio, video, media]
    code: [code, snippet]
    type: [type]
    filler: [text, title, name, the, of, is, path, file, value, label, content, body, statement]
  counting: [one, two, three, four, five, six]
  difficulty:
    - [very easy, easy, beginner, basic, simple, low]
    - [medium, intermediate, moderate, normal, average]
    - [hard, very hard, difficult, advanced, expert, high]
  truth: [["True", "False"], ["Yes", "No"]]
  type_lines: [multiple choice, multiple choice question, single choice, mcq]
  open_types: [fill, blank, open, essay, poll, draw, match, matching, reorder, ordering, short]
  styles: [underlined, italicized, italicised, highlighted, bolded]
  emphasis: [bold, italic, italics]
  pictures: [picture, image, photo, diagram, figure, graph, pictured, shown, above, below]
  topics: {all: Quiz, rest: Other}
  common: [the, what, which, who, whom, whose, where, when, why, how, does, that, this, with, from,
    and, following, called, your, you, its, has]
  order:
    ordinals: [[first, 1st, former], [second, 2nd], [third, 3rd], [fourth, 4th]]
    places: [last, latter, top, bottom, middle, next, below, following]
    above: [above, aforementioned, previous, preceding, foregoing, listed, mentioned, others]
    all: [all, none, both, neither, any, either, nothing, everything, something]
    not: [not, never, isn, except]
    small: [the, of, and, or, nor, but, is, are, was, be, only, just, one, ones, two, three, four,
      these, those, them, this, here, given, other, apply, because, since, as, so, also, t, "true",
      else]

de:
  headers:
    question: [frage, fragen, fragetext, fragestellung, quizfrage, aufgabe]
    answer: [antwort, antworten]
    choice: [antwortmöglichkeit, antwortmöglichkeiten, antwortoption, möglichkeit, auswahl,
      optionen]
    solution: [lösung, lösungen, lösungsbuchstabe]
    right: [richtig, richtige, richtiger, korrekt, korrekte]
    wrong: [falsch, falsche, distraktor]
    number: [nummer, nr, buchstabe]
    explanation: [erklärung, erläuterung, begründung]
    brief: [kurz, kurze]
    details: [ausführlich, ausführliche, hintergrund]
    sources: [quellen, quelle]
    topic: [thema, kategorie, themengebiet, fach, kapitel, bereich]
    level: [stufe, niveau, schwierigkeit, schwierigkeitsgrad]
    picture: [bild, abbildung]
    filler: [der, die]
  difficulty:
    - [sehr leicht, leicht, einfach, anfänger]
    - [mittel, mittelschwer]
    - [schwer, sehr schwer, schwierig, fortgeschritten, experte]
  truth: [[Wahr, Falsch], [Richtig, Falsch], [Ja, Nein]]
  styles: [unterstrichene, unterstrichenen, unterstrichen, fettgedruckte, markierte]
  emphasis: [fett, fette, kursiv, kursive]
  pictures: [bild, abbildung, diagramm, abgebildet, abgebildete]
  topics: {all: Quiz, rest: Sonstiges}
  common: [ist, sind, wird, werden, und, das, ein, eine, einen, einem, einer, welche, welcher,
    welches, welchem, welchen, wer, warum, wann, viele, heißt, nicht, für, von, mit, nennt, im]
  order:
    ordinals: [[erste*], [zweite*], [dritte*], [vierte*]]
    places: [letzte*, vorletzte*, mittlere*, nächste*, unten*, untere*, folgende*]
    above: [oben*, obige*, obere*, genannte*, vorherige*, vorige*, vorstehende*, vorgenannte*]
    all: [alle, alles, keine, keiner, keines, keins, nichts, beide, beides, beiden, weder]
    not: [nicht]
    small: [der, die, das, den, dem, und, oder, noch, ist, sind, nur, zwei, drei, vier, davon, von,
      diese, dieser, diesen, stimmt, stimmen, trifft, treffen, zu, sowohl, als, auch, weil, denn,
      aussage, aussagen, lautet]

es:
  headers:
    question: [pregunta, preguntas, enunciado]
    answer: [respuesta, respuestas]
    choice: [opción, opciones, alternativa, alternativas]
    solution: [solución, clave]
    right: [correcta, correcto, correctas]
    wrong: [incorrecta, incorrecto, incorrectas, falsa, falsas, errónea]
    number: [número, letra, índice]
    explanation: [explicación, justificación, retroalimentación]
    brief: [breve, corta]
    details: [detalles, detallada]
    sources: [fuentes, fuente, referencia, enlace]
    topic: [tema, categoría, materia, asignatura, unidad]
    level: [nivel, dificultad]
    picture: [imagen, foto]
    filler: [texto, de, la]
  difficulty:
    - [muy fácil, fácil, básico, principiante, baja]
    - [medio, media, intermedio]
    - [difícil, muy difícil, avanzado, alta]
  truth: [[Verdadero, Falso], [Sí, "No"], [Cierto, Falso]]
  styles: [subrayada, subrayado, resaltada]
  emphasis: [negrita, cursiva]
  pictures: [imagen, figura, foto, gráfico]
  topics: {all: Quiz, rest: Otros}
  common: [cuál, cuáles, quién, cómo, dónde, cuándo, cuánto, cuánta, cuántos, cuántas, qué, los,
    las, llama, siguientes]
  order:
    ordinals: [[primer*], [segund*], [tercer*], [cuart*]]
    places: [últim*, penúltim*, siguiente*, abajo]
    above: [anterior*, arriba, mencionad*, previas]
    all: [todas, todos, todo, ninguna, ninguno, ambas, ambos, nada]
    not: ["no"]
    small: [la, las, el, los, lo, de, "y", o, ni, es, son, solo, dos, tres, cuatro, estas, ellas,
      otras, demás, porque, ya, verdadera, verdaderas, cierta, ciertas]

fr:
  headers:
    question: [énoncé, intitulé]
    answer: [réponse, réponses]
    choice: [choix, proposition, propositions]
    solution: [corrigé]
    right: [bonne, bonnes, correcte, correctes, juste, exacte]
    wrong: [mauvaise, mauvaises, fausse, fausses, incorrecte, incorrectes, distracteur]
    number: [numéro, lettre]
    explanation: [explication, explications]
    brief: [brève, courte]
    details: [détaillée]
    sources: [lien]
    topic: [catégorie, sujet, matière, domaine, chapitre]
    level: [difficulté]
    filler: [texte]
  difficulty:
    - [très facile, facile, débutant]
    - [moyen, moyenne, intermédiaire]
    - [difficile, très difficile, avancé]
  truth: [[Vrai, Faux], [Oui, Non]]
  styles: [souligné, soulignée]
  emphasis: [gras, italique]
  pictures: [schéma, dessus, dessous]
  topics: {all: Quiz, rest: Divers}
  common: [quel, quelle, quels, quelles, lequel, laquelle, combien, pourquoi, quoi, les, une, dans,
    sont, pour, qui]
  order:
    ordinals: [[premier*], [deuxième*, seconde], [troisième*], [quatrième*]]
    places: [dernier*, suivant*, dessous]
    above: [dessus, précédent*, susmentionné*, citées]
    all: [tous, toutes, tout, aucun, aucune]
    not: [pas]
    small: [le, la, les, l, de, des, et, ou, ni, est, sont, seul, seule, seulement, deux, trois,
      quatre, ces, ci, autres, car, parce, ne, "n", vraie, vraies]

pt:
  headers:
    question: [pergunta, perguntas, questão, questões]
    answer: [resposta, respostas]
    choice: [opção, opções]
    solution: [gabarito, solução]
    right: [correta, correto, certa, certo]
    wrong: [errada, errado, erradas, incorreta, incorretas]
    explanation: [explicação, justificativa]
    details: [detalhes, detalhada]
    sources: [fontes, fonte]
    topic: [assunto, tópico, disciplina]
    level: [dificuldade]
    picture: [imagem]
    filler: [da]
  difficulty:
    - [muito fácil, iniciante]
    - [intermediário]
    - [muito difícil, avançado]
  truth: [[Verdadeiro, Falso], [Sim, Não], [Certo, Errado]]
  styles: [sublinhada, sublinhado, destacada]
  emphasis: [negrito, itálico]
  pictures: [imagem]
  topics: {all: Quiz, rest: Outros}
  common: [qual, quais, quem, quantos, quantas, onde, uma, não, são, chama, foi]
  order:
    ordinals: [[primeir*], [], [terceir*], [quarta, quarto]]
    places: [seguinte*, abaixo]
    above: [acima]
    all: [tudo, nenhum, nenhuma, nda]
    not: [não]
    small: [as, os, da, das, do, e, são, está, estão, apenas, somente, duas, dois, três, pois]

it:
  headers:
    question: [domanda, domande, quesito]
    answer: [risposta, risposte]
    choice: [opzione, opzioni, scelta]
    solution: [soluzione]
    right: [corretta, corretto, corrette, esatta, giusta]
    wrong: [errata, errate, sbagliata, sbagliate, distrattore]
    number: [lettera]
    explanation: [spiegazione, motivazione]
    details: [dettagli, dettagliata]
    sources: [fonti]
    topic: [argomento, capitolo]
    level: [livello, difficoltà]
    picture: [immagine]
    filler: [testo, della]
  difficulty:
    - [molto facile, base]
    - []
    - [molto difficile, avanzato]
  truth: [[Vero, Falso], [Sì, "No"]]
  styles: [sottolineata, sottolineato]
  emphasis: [grassetto, corsivo]
  pictures: [immagine]
  topics: {all: Quiz, rest: Altro}
  common: [quale, quali, chi, cosa, cos, quanti, quante, perché, della, delle, degli, che, sono, nel]
  order:
    ordinals: [[prima, primo, prime, primi], [second*], [terz*], [quarta]]
    places: [seguent*, successiv*, sotto]
    above: [sopra*, suddett*, elencate]
    all: [tutti, tutte, tutto, nessun, nessuna, nessuno, entrambi, entrambe]
    not: [non]
    small: [il, le, di, delle, della, sono, due, tre, queste, altre, sia, che, né, perché]

# Of other languages, only "all of the above" and "none of the above" are known: Dutch, Polish,
# Czech, Turkish, Swedish, Danish, Romanian, Hungarian, Finnish, Indonesian, Russian, Ukrainian,
# Greek, Arabic, Hindi, Japanese, Chinese and Korean.
other:
  order:
    above: [bovenstaand*, voorgaand*, powyższ*, wymienion*, výše, uveden*, yukarıdaki*, ovanstående,
      ovenstående, fenti*, edellä, diatas, atas, вышепереч*, вышеуказ*, перечислен*, перелічен*,
      παραπάνω, سبق, उपर*, 上記*, 以上*, 上述*, 위의]
    all: [allemaal, geen, wszystk*, żadn*, všechn*, žádn*, hepsi, hiçbiri, alla, inget, ingen, toate,
      niciuna, mindegyik, egyik, kaikki, semua, все, всі, усі, όλα, جميع, सभी, 모두]
    small: [van, het, z, ze, av, af, di, benar, sus, mai, из, τα, ما]
