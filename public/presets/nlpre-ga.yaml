# After "NLPre: a revised approach towards language-centric benchmarking of Natural Language Preprocessing systems" (2024).
# The keys are Goldlens's own. We claim no compatibility with NLPre's YAML.
format: 1
title: NLPre-GA
language: Irish
tagsets:
  - id: ud
    name: Universal Dependencies
    datasets:
      - id: idt
        name: UD_Irish-IDT 2.9
        aliases: [ga_idt]
        licence: CC BY-SA 3.0
        tasks: [Tokens, Sentences, Words, UPOS, XPOS, UFeats, AllTags, Lemmas, UAS, LAS, CLAS, MLAS, BLEX]
        test:
          catalog: { repository: UD_Irish-IDT, code: ga_idt, release: '2.9' }
          sha256: 17aa68fbb022a34ec3b9323d04d2f2ca2e5da15e3c6f9c81daf2e247103b46c4
        dev:
          catalog: { repository: UD_Irish-IDT, code: ga_idt, release: '2.9' }
          sha256: b9d36c06e743182c6454ce4eb85fb44f136e8ff2071315bdd77d2813836230f2
