# Text that means something in GIFT, XML, HTML, a cloze question or an Anki field.
format: 1
id: awkward
title: 'Signs: <b> & "quotes" / a::b'
description: 'Answer <all> of these & more.'
questions:
  - id: signs
    type: choice
    topic: 'a/b <c> & d'
    prompt: 'With k=3, is {A, B} a <b> & a #1 ~ cluster: 2*3*4 -> ]]> &amp; C:\new [sound:x.mp3]?'
    choices:
      - {text: 'k=3', correct: true, why: 'Yes: k=3 #### {x}'}
      - {text: '{A, B}', why: '[html] <script>alert(1)</script>'}
      - {text: '<b>', why: '%50% of a ~'}
      - {text: '& &lt;'}
      - {text: '%100% sure'}
      - {text: '[plain] // σ² ≤ 中文 🙂'}
      - {text: 'None of the above'}
    explanation: 'a=b, ~c, {d}, #e: <f> & \g'
    hints: ['Think of <b> & k=3']
    weight: 2.5

  - id: code
    type: multi
    prompt: |
      Which lines run?

      ```
      if a < b & c:

          d = {1: "\n"}  # k=3
      ```

      | x | y |
      |---|---|
      | <b> | k=3 |
    choices:
      - {text: '`x[i] = {1}`', correct: true}
      - {text: 'a = b', correct: true}
      - {text: '**bold** *and* x**2', correct: true}
      - {text: "two\n\nparagraphs"}

  - {id: only-one, type: multi, prompt: 'Tick k=3.', choices: [{text: 'k=3', correct: true}, {text: 'k=4'}]}
  - {id: truth, type: truefalse, prompt: '// {A, B} = {B, A}', answer: true, explanation: 'Sets -> no order = ~'}
  - {id: zero, type: number, prompt: 'What is 1 - 1?', answer: 0}
  - {id: small, type: number, prompt: 'What is -1/1000?', answer: -1e-3}
  - {id: tiny, type: number, prompt: 'What is 1/10^7?', answer: 1e-7}
  - {id: huge, type: number, prompt: 'What is 10^12?', answer: 1e12, decimals: 0}
  - {id: half, type: number, prompt: 'What is 1/8?', answer: 1/8, decimals: 2}
  - {id: within, type: number, prompt: 'Roughly, what is pi?', answer: 3.1416, tolerance: 2%}
  - {id: exact, type: number, prompt: 'What is 0.1 + 0.2?', answer: 0.3, tolerance: 0}
  - {id: words, type: text, prompt: 'Type one.', answers: ['k=3', '{A, B}', '<b>', 'R&D', 'A*', '%5% #1', 'k-means', 'Mahalanobis’ café']}
  - {id: arrow, type: text, prompt: 'Type the arrow.', answers: ['a -> b']}
  - {id: steps, type: order, prompt: 'Order them.', items: ['k=3', '{A, B}', '<b>', 'a -> b & c']}
  - id: plain-pairs
    type: match
    prompt: "Match them.\n\n1. Take care."
    pairs: {'<b>': 'k=3', 'a -> b': '{A, B} -> c', '[html]': 'R & D #1', '%5%': 'k=3'}
  - {id: tag-pairs, type: match, prompt: 'Match them.', pairs: {bold: '<b>', entity: '&amp;', sum: 'k=3'}}
  - id: essay
    type: open
    prompt: 'Why k=3 & {A, B}? <b>'
    answer: 'Since k=3 & <b> -> {A, B}.'
    points: [{id: k, text: 'k=3 <b>'}]
  - id: odd-names
    type: drill
    drill: kmeans-round
    prompt: 'A blank such as {1:NUMERICAL:=1} or {#1} is only text.'
    points: {'<b>': [1, 1], 'a~b': [1, 2], 'R&D': [2, 1], '=x': [8, 8], 'n#1': [8, 9], '%5%': [9, 8]}
    params: {init: [[1, 1], [9, 9]]}
  - id: odd-roles
    type: drill
    drill: dbscan-roles
    points: {'<b>': [1, 1], 'a~b': [1, 2], 'R&D': [2, 1], '=x': [8, 8]}
    params: {eps: 1.5, min_samples: 3}
  - id: big-plot
    type: truefalse
    prompt: The plot shows two rings.
    answer: true
    figure: {dataset: rings, caption: 'k=3 <b> & "q"'}
