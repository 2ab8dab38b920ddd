# After "NLPre: a revised approach towards language-centric benchmarking of Natural Language Preprocessing systems" (2024).
# The keys are Goldlens's own. We claim no compatibility with NLPre's YAML.
format: 1
title: NLPre-ZH
language: Chinese
tagsets:
  - id: ud
    name: Universal Dependencies
    datasets:
      - id: gsd
        name: UD_Chinese-GSD 2.9
        aliases: [zh_gsd]
        licence: CC BY-SA 4.0
        tasks: [Tokens, Sentences, Words, UPOS, XPOS, UFeats, AllTags, Lemmas, UAS, LAS, CLAS, MLAS, BLEX]
        test:
          catalog: { repository: UD_Chinese-GSD, code: zh_gsd, release: '2.9' }
          sha256: a5d2ff289f1b25f3e31539b333a0221885241ffe8ebfa49253d7b9d38981a8ca
        dev:
          catalog: { repository: UD_Chinese-GSD, code: zh_gsd, release: '2.9' }
          sha256: 9f63313aaa899b7e696dd094295feba30abafaebc9b38ccb9f8fb293779e4d7c
