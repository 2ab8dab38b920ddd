# After "NLPre: a revised approach towards language-centric benchmarking of Natural Language Preprocessing systems" (2024).
# The keys are Goldlens's own. We claim no compatibility with NLPre's YAML.
# The Hugging Face addresses are untried. If one fails, supply the file by hand.
# byType is the binding split, so byName is optional for new submissions.
format: 1
title: NLPre-PL
language: Polish
tagsets:
  - id: morfeusz
    name: Morfeusz
    aliases: [nkjp]
    datasets:
      - id: byType
        name: NKJP1M byType
        aliases: [nkjp1m_by_type]
        licence: CC BY 4.0
        tasks: [Tokens, Sentences, Words, UPOS, XPOS, UFeats, AllTags, Lemmas]
        test:
          url: https://huggingface.co/datasets/ipipan/nlprepl/resolve/main/nkjp_tagset/fair_by_document_type/_conllu/test_nlprepl-nkjp.conllu.gz
        dev:
          url: https://huggingface.co/datasets/ipipan/nlprepl/resolve/main/nkjp_tagset/fair_by_document_type/_conllu/dev_nlprepl-nkjp.conllu.gz
      - id: byName
        name: NKJP1M byName
        aliases: [nkjp1m_by_name]
        licence: CC BY 4.0
        optional: true
        tasks: [Tokens, Sentences, Words, UPOS, XPOS, UFeats, AllTags, Lemmas]
        test:
          url: https://huggingface.co/datasets/ipipan/nlprepl/resolve/main/nkjp_tagset/fair_by_document_name/_conllu/test_nlprepl-nkjp.conllu.gz
        dev:
          url: https://huggingface.co/datasets/ipipan/nlprepl/resolve/main/nkjp_tagset/fair_by_document_name/_conllu/dev_nlprepl-nkjp.conllu.gz
  - id: ud
    name: Universal Dependencies
    datasets:
      - id: byType
        name: NKJP1M byType
        aliases: [nkjp1m_by_type]
        licence: CC BY 4.0
        tasks: [Tokens, Sentences, Words, UPOS, XPOS, UFeats, AllTags, Lemmas]
        test:
          url: https://huggingface.co/datasets/ipipan/nlprepl/resolve/main/ud_tagset/fair_by_document_type/_conllu/test_nlprepl-ud.conllu.gz
        dev:
          url: https://huggingface.co/datasets/ipipan/nlprepl/resolve/main/ud_tagset/fair_by_document_type/_conllu/dev_nlprepl-ud.conllu.gz
      - id: byName
        name: NKJP1M byName
        aliases: [nkjp1m_by_name]
        licence: CC BY 4.0
        optional: true
        tasks: [Tokens, Sentences, Words, UPOS, XPOS, UFeats, AllTags, Lemmas]
        test:
          url: https://huggingface.co/datasets/ipipan/nlprepl/resolve/main/ud_tagset/fair_by_document_name/_conllu/test_nlprepl-ud.conllu.gz
        dev:
          url: https://huggingface.co/datasets/ipipan/nlprepl/resolve/main/ud_tagset/fair_by_document_name/_conllu/dev_nlprepl-ud.conllu.gz
      # The paper names no release of PDB-UD. Release 2.9 is our choice.
      - id: PDB-UD
        name: PDB-UD 2.9
        aliases: [pdb, pl_pdb]
        licence: CC BY-NC-SA 4.0
        tasks: [Tokens, Sentences, Words, UPOS, XPOS, UFeats, AllTags, Lemmas, UAS, LAS, CLAS, MLAS, BLEX]
        test:
          catalog: { repository: UD_Polish-PDB, code: pl_pdb, release: '2.9' }
          sha256: d85afef7fdf763711ff990f64a419d463ff0115d9193ec09e97ef55e2102440b
        dev:
          catalog: { repository: UD_Polish-PDB, code: pl_pdb, release: '2.9' }
          sha256: b9eb0a26f5a13bc90fb57cb1f2342fd5d97e36c274b6cb62d8adb89174a536d5
published:
  source: 'Tables 2, 3 and 5 to 7 of "NLPre: a revised approach towards language-centric benchmarking of Natural Language Preprocessing systems" (2024), which names no release of PDB-UD'
  rows:
    - tagset: morfeusz
      model: concraft
      cpu: 111
      scores:
        overall:
          f1: { Average: 91.61, Tokens: 98.56, Sentences: 71.33, Words: 99.64, UPOS: 95.88, XPOS: 90.04, UFeats: 90.59, AllTags: 90.04, Lemmas: 96.79 }
        byType:
          f1: { Average: 91.52, Tokens: 98.55, Sentences: 71.10, Words: 99.62, UPOS: 95.86, XPOS: 89.88, UFeats: 90.45, AllTags: 89.88, Lemmas: 96.79 }
          alignedAccuracy: { Average: 92.92, UPOS: 96.22, XPOS: 90.22, UFeats: 90.79, AllTags: 90.22, Lemmas: 97.15 }
        byName:
          f1: { Average: 91.70, Tokens: 98.56, Sentences: 71.55, Words: 99.65, UPOS: 95.90, XPOS: 90.20, UFeats: 90.73, AllTags: 90.20, Lemmas: 96.79 }
          alignedAccuracy: { Average: 93.09, UPOS: 96.24, XPOS: 90.51, UFeats: 91.05, AllTags: 90.51, Lemmas: 97.13 }
    - tagset: morfeusz
      model: udpipe
      embeddings: fastText
      cpu: 2365
      gpu: 2181
      scores:
        overall:
          f1: { Average: 94.43, Tokens: 99.75, Sentences: 90.51, Words: 99.73, UPOS: 97.36, XPOS: 90.64, UFeats: 90.97, AllTags: 90.64, Lemmas: 95.86 }
        byType:
          f1: { Average: 94.42, Tokens: 99.73, Sentences: 90.58, Words: 99.70, UPOS: 97.38, XPOS: 90.60, UFeats: 90.94, AllTags: 90.60, Lemmas: 95.84 }
          alignedAccuracy: { Average: 93.35, UPOS: 97.67, XPOS: 90.87, UFeats: 91.21, AllTags: 90.87, Lemmas: 96.13 }
        byName:
          f1: { Average: 94.44, Tokens: 99.77, Sentences: 90.43, Words: 99.75, UPOS: 97.33, XPOS: 90.68, UFeats: 90.99, AllTags: 90.68, Lemmas: 95.88 }
          alignedAccuracy: { Average: 93.34, UPOS: 97.57, XPOS: 90.90, UFeats: 91.22, AllTags: 90.90, Lemmas: 96.12 }
    - tagset: morfeusz
      model: combo
      embeddings: fastText
      cpu: 458
      gpu: 822
      scores:
        overall:
          f1: { Average: 95.75, Tokens: 99.12, Sentences: 93.33, Words: 99.04, UPOS: 97.25, XPOS: 93.82, UFeats: 93.61, AllTags: 92.98, Lemmas: 96.90 }
        byType:
          f1: { Average: 95.72, Tokens: 99.16, Sentences: 93.08, Words: 99.07, UPOS: 97.31, XPOS: 93.76, UFeats: 93.54, AllTags: 92.91, Lemmas: 96.95 }
          alignedAccuracy: { Average: 95.78, UPOS: 98.22, XPOS: 94.63, UFeats: 94.41, AllTags: 93.77, Lemmas: 97.85 }
        byName:
          f1: { Average: 95.78, Tokens: 99.07, Sentences: 93.57, Words: 99.01, UPOS: 97.18, XPOS: 93.87, UFeats: 93.67, AllTags: 93.04, Lemmas: 96.84 }
          alignedAccuracy: { Average: 95.87, UPOS: 98.15, XPOS: 94.81, UFeats: 94.60, AllTags: 93.97, Lemmas: 97.80 }
    - tagset: morfeusz
      model: combo
      embeddings: HerBERT
      cpu: 241
      gpu: 722
      scores:
        overall:
          f1: { Average: 96.67, Tokens: 99.12, Sentences: 93.33, Words: 99.04, UPOS: 97.80, XPOS: 95.66, UFeats: 95.75, AllTags: 95.20, Lemmas: 97.42 }
        byType:
          f1: { Average: 96.65, Tokens: 99.16, Sentences: 93.08, Words: 99.07, UPOS: 97.84, XPOS: 95.65, UFeats: 95.76, AllTags: 95.19, Lemmas: 97.44 }
          alignedAccuracy: { Average: 97.28, UPOS: 98.76, XPOS: 96.54, UFeats: 96.65, AllTags: 96.08, Lemmas: 98.35 }
        byName:
          f1: { Average: 96.68, Tokens: 99.07, Sentences: 93.57, Words: 99.01, UPOS: 97.76, XPOS: 95.67, UFeats: 95.74, AllTags: 95.20, Lemmas: 97.39 }
          alignedAccuracy: { Average: 97.31, UPOS: 98.74, XPOS: 96.63, UFeats: 96.70, AllTags: 96.15, Lemmas: 98.36 }
    - tagset: morfeusz
      model: stanza
      embeddings: fastText
      cpu: 933
      gpu: 2379
      scores:
        overall:
          f1: { Average: 95.89, Tokens: 99.76, Sentences: 92.70, Words: 99.45, UPOS: 97.43, XPOS: 93.57, UFeats: 93.90, AllTags: 93.36, Lemmas: 96.94 }
        byType:
          f1: { Average: 95.89, Tokens: 99.77, Sentences: 92.70, Words: 99.46, UPOS: 97.45, XPOS: 93.59, UFeats: 93.88, AllTags: 93.35, Lemmas: 96.9 }
          alignedAccuracy: { Average: 95.55, UPOS: 97.97, XPOS: 94.10, UFeats: 94.38, AllTags: 93.85, Lemmas: 97.43 }
        byName:
          f1: { Average: 95.88, Tokens: 99.75, Sentences: 92.69, Words: 99.43, UPOS: 97.41, XPOS: 93.55, UFeats: 93.91, AllTags: 93.36, Lemmas: 96.96 }
          alignedAccuracy: { Average: 95.58, UPOS: 97.97, XPOS: 94.09, UFeats: 94.44, AllTags: 93.89, Lemmas: 97.51 }
    - tagset: morfeusz
      model: spacy
      embeddings: pl-core-news-lg
      cpu: 3252
      gpu: 8407
      scores:
        overall:
          f1: { Average: 75.38, Tokens: 99.56, Sentences: 61.85, Words: 98.46, UPOS: 96.30, XPOS: 90.97, UFeats: 31.03, AllTags: 30.14, Lemmas: 94.77 }
        byType:
          f1: { Average: 75.25, Tokens: 99.56, Sentences: 61.06, Words: 98.46, UPOS: 96.26, XPOS: 90.89, UFeats: 31.00, AllTags: 30.07, Lemmas: 94.73 }
          alignedAccuracy: { Average: 69.66, UPOS: 97.77, XPOS: 92.31, UFeats: 31.49, AllTags: 30.54, Lemmas: 96.21 }
        byName:
          f1: { Average: 75.51, Tokens: 99.56, Sentences: 62.64, Words: 98.45, UPOS: 96.34, XPOS: 91.04, UFeats: 31.05, AllTags: 30.21, Lemmas: 94.81 }
          alignedAccuracy: { Average: 69.77, UPOS: 97.86, XPOS: 92.47, UFeats: 31.54, AllTags: 30.68, Lemmas: 96.30 }
    - tagset: morfeusz
      model: spacy
      embeddings: fastText
      cpu: 3134
      gpu: 8063
      scores:
        overall:
          f1: { Average: 75.15, Tokens: 99.56, Sentences: 61.85, Words: 98.46, UPOS: 95.89, XPOS: 89.93, UFeats: 31.03, AllTags: 30.08, Lemmas: 94.43 }
        byType:
          f1: { Average: 75.02, Tokens: 99.56, Sentences: 61.06, Words: 98.46, UPOS: 95.85, XPOS: 89.79, UFeats: 31.00, AllTags: 30.02, Lemmas: 94.46 }
          alignedAccuracy: { Average: 69.29, UPOS: 97.35, XPOS: 91.20, UFeats: 31.49, AllTags: 30.49, Lemmas: 95.94 }
        byName:
          f1: { Average: 75.28, Tokens: 99.56, Sentences: 62.64, Words: 98.45, UPOS: 95.92, XPOS: 90.06, UFeats: 31.05, AllTags: 30.13, Lemmas: 94.40 }
          alignedAccuracy: { Average: 69.39, UPOS: 97.42, XPOS: 91.48, UFeats: 31.54, AllTags: 30.61, Lemmas: 95.89 }
    - tagset: morfeusz
      model: spacy
      embeddings: Polbert
      cpu: 1571
      gpu: 5367
      scores:
        overall:
          f1: { Average: 76.12, Tokens: 99.56, Sentences: 61.85, Words: 98.46, UPOS: 97.02, XPOS: 94.60, UFeats: 31.03, AllTags: 30.46, Lemmas: 95.98 }
        byType:
          f1: { Average: 76.00, Tokens: 99.56, Sentences: 61.06, Words: 98.46, UPOS: 97.03, XPOS: 94.55, UFeats: 31.00, AllTags: 30.43, Lemmas: 95.94 }
          alignedAccuracy: { Average: 70.88, UPOS: 98.55, XPOS: 96.03, UFeats: 31.49, AllTags: 30.91, Lemmas: 97.44 }
        byName:
          f1: { Average: 76.23, Tokens: 99.56, Sentences: 62.64, Words: 98.45, UPOS: 97.01, XPOS: 94.64, UFeats: 31.05, AllTags: 30.48, Lemmas: 96.01 }
          alignedAccuracy: { Average: 70.94, UPOS: 98.54, XPOS: 96.12, UFeats: 31.54, AllTags: 30.96, Lemmas: 97.52 }
    - tagset: morfeusz
      model: trankit
      embeddings: xlm-RoBERTa-base
      cpu: 287
      gpu: 541
      scores:
        overall:
          f1: { Average: 92.59, Tokens: 98.37, Sentences: 89.39, Words: 97.84, UPOS: 95.36, XPOS: 89.74, UFeats: 90.05, AllTags: 88.73, Lemmas: 91.19 }
        byType:
          f1: { Average: 92.36, Tokens: 98.24, Sentences: 88.58, Words: 97.72, UPOS: 95.21, XPOS: 89.59, UFeats: 89.93, AllTags: 88.58, Lemmas: 91.02 }
          alignedAccuracy: { Average: 92.99, UPOS: 97.43, XPOS: 91.69, UFeats: 92.03, AllTags: 90.65, Lemmas: 93.15 }
        byName:
          f1: { Average: 92.81, Tokens: 98.50, Sentences: 90.19, Words: 97.96, UPOS: 95.50, XPOS: 89.89, UFeats: 90.17, AllTags: 88.88, Lemmas: 91.35 }
          alignedAccuracy: { Average: 93.06, UPOS: 97.49, XPOS: 91.77, UFeats: 92.05, AllTags: 90.73, Lemmas: 93.25 }
    - tagset: ud
      model: udpipe
      embeddings: fastText
      cpu: 1977
      gpu: 1848
      scores:
        overall:
          f1: { Average: 92.30, Tokens: 99.79, Sentences: 92.44, Words: 99.78, UPOS: 97.33, XPOS: 89.97, UFeats: 90.37, AllTags: 89.35, Lemmas: 95.23 }
        byType:
          f1: { Average: 94.35, Tokens: 99.77, Sentences: 90.59, Words: 99.76, UPOS: 97.35, XPOS: 90.65, UFeats: 91.02, AllTags: 89.98, Lemmas: 95.70 }
          alignedAccuracy: { Average: 93.17, UPOS: 97.59, XPOS: 90.88, UFeats: 91.24, AllTags: 90.20, Lemmas: 95.94 }
        byName:
          f1: { Average: 94.39, Tokens: 99.75, Sentences: 90.82, Words: 99.74, UPOS: 97.36, XPOS: 90.68, UFeats: 91.03, AllTags: 90.06, Lemmas: 95.70 }
          alignedAccuracy: { Average: 93.20, UPOS: 97.61, XPOS: 90.91, UFeats: 91.27, AllTags: 90.29, Lemmas: 95.94 }
        PDB-UD:
          f1: { Average: 88.16, Tokens: 99.86, Sentences: 95.90, Words: 99.84, UPOS: 97.28, XPOS: 88.57, UFeats: 89.07, AllTags: 88.02, Lemmas: 94.29, UAS: 86.68, LAS: 83.01, CLAS: 79.53, MLAS: 69.53, BLEX: 74.49 }
          alignedAccuracy: { Average: 85.14, UPOS: 97.43, XPOS: 88.71, UFeats: 89.21, AllTags: 88.16, Lemmas: 94.44, UAS: 86.82, LAS: 83.14, CLAS: 79.52, MLAS: 69.52, BLEX: 74.48 }
    - tagset: ud
      model: combo
      embeddings: fastText
      cpu: 471
      gpu: 844
      scores:
        overall:
          f1: { Average: 94.04, Tokens: 99.18, Sentences: 94.29, Words: 98.77, UPOS: 96.64, XPOS: 93.30, UFeats: 93.48, AllTags: 91.97, Lemmas: 96.53 }
        byType:
          f1: { Average: 95.85, Tokens: 99.13, Sentences: 93.08, Words: 99.07, UPOS: 97.37, XPOS: 94.00, UFeats: 94.17, AllTags: 92.83, Lemmas: 97.16 }
          alignedAccuracy: { Average: 96.00, UPOS: 98.28, XPOS: 94.88, UFeats: 95.05, AllTags: 93.69, Lemmas: 98.07 }
        byName:
          f1: { Average: 95.82, Tokens: 99.07, Sentences: 93.57, Words: 99.01, UPOS: 97.22, XPOS: 93.86, UFeats: 94.07, AllTags: 92.67, Lemmas: 97.07 }
          alignedAccuracy: { Average: 95.93, UPOS: 98.20, XPOS: 94.79, UFeats: 95.01, AllTags: 93.59, Lemmas: 98.04 }
        PDB-UD:
          f1: { Average: 90.46, Tokens: 99.35, Sentences: 96.22, Words: 98.22, UPOS: 95.34, XPOS: 92.03, UFeats: 92.21, AllTags: 90.41, Lemmas: 95.37, UAS: 88.49, LAS: 86.19, CLAS: 84.14, MLAS: 76.64, BLEX: 81.34 }
          alignedAccuracy: { Average: 89.77, UPOS: 97.07, XPOS: 93.70, UFeats: 93.88, AllTags: 92.05, Lemmas: 97.11, UAS: 90.10, LAS: 87.76, CLAS: 85.49, MLAS: 77.88, BLEX: 82.65 }
    - tagset: ud
      model: combo
      embeddings: HerBERT
      cpu: 254
      gpu: 733
      scores:
        overall:
          f1: { Average: 95.51, Tokens: 99.21, Sentences: 94.29, Words: 98.77, UPOS: 97.57, XPOS: 95.33, UFeats: 95.61, AllTags: 94.54, Lemmas: 97.13 }
        byType:
          f1: { Average: 96.58, Tokens: 99.15, Sentences: 93.08, Words: 99.07, UPOS: 97.75, XPOS: 95.56, UFeats: 95.80, AllTags: 94.68, Lemmas: 97.57 }
          alignedAccuracy: { Average: 97.17, UPOS: 98.66, XPOS: 96.46, UFeats: 96.70, AllTags: 95.57, Lemmas: 98.48 }
        byName:
          f1: { Average: 96.59, Tokens: 99.07, Sentences: 93.57, Words: 99.01, UPOS: 97.65, XPOS: 95.50, UFeats: 95.81, AllTags: 94.66, Lemmas: 97.45 }
          alignedAccuracy: { Average: 97.18, UPOS: 98.63, XPOS: 96.45, UFeats: 96.77, AllTags: 95.60, Lemmas: 98.42 }
        PDB-UD:
          f1: { Average: 93.37, Tokens: 99.40, Sentences: 96.22, Words: 98.22, UPOS: 97.31, XPOS: 94.92, UFeats: 95.23, AllTags: 94.29, Lemmas: 96.38, UAS: 91.31, LAS: 89.98, CLAS: 89.03, MLAS: 84.77, BLEX: 86.77 }
          alignedAccuracy: { Average: 93.62, UPOS: 99.07, XPOS: 96.65, UFeats: 96.96, AllTags: 96.00, Lemmas: 98.13, UAS: 92.97, LAS: 91.61, CLAS: 90.47, MLAS: 86.15, BLEX: 88.18 }
    - tagset: ud
      model: stanza
      embeddings: fastText
      cpu: 910
      gpu: 2262
      scores:
        overall:
          f1: { Average: 94.25, Tokens: 99.77, Sentences: 93.92, Words: 99.43, UPOS: 97.33, XPOS: 92.88, UFeats: 92.90, AllTags: 91.63, Lemmas: 96.60 }
        byType:
          f1: { Average: 95.46, Tokens: 99.76, Sentences: 92.89, Words: 99.47, UPOS: 97.26, XPOS: 92.93, UFeats: 92.91, AllTags: 91.56, Lemmas: 96.93 }
          alignedAccuracy: { Average: 94.82, UPOS: 97.78, XPOS: 93.42, UFeats: 93.41, AllTags: 92.05, Lemmas: 97.45 }
        byName:
          f1: { Average: 95.20, Tokens: 99.70, Sentences: 92.03, Words: 99.40, UPOS: 97.08, XPOS: 92.55, UFeats: 92.56, AllTags: 91.17, Lemmas: 97.09 }
          alignedAccuracy: { Average: 94.66, UPOS: 97.67, XPOS: 93.11, UFeats: 93.13, AllTags: 91.73, Lemmas: 97.68 }
        PDB-UD:
          f1: { Average: 92.10, Tokens: 99.86, Sentences: 96.83, Words: 99.42, UPOS: 97.64, XPOS: 93.17, UFeats: 93.22, AllTags: 92.15, Lemmas: 95.77, UAS: 91.09, LAS: 88.83, CLAS: 86.90, MLAS: 79.90, BLEX: 82.53 }
          alignedAccuracy: { Average: 90.60, UPOS: 98.21, XPOS: 93.71, UFeats: 93.76, AllTags: 92.69, Lemmas: 96.32, UAS: 91.62, LAS: 89.34, CLAS: 87.25, MLAS: 80.22, BLEX: 82.87 }
    - tagset: ud
      model: spacy
      embeddings: pl-core-news-lg
      cpu: 2495
      gpu: 5403
      scores:
        overall:
          f1: { Average: 88.39, Tokens: 99.58, Sentences: 65.05, Words: 98.47, UPOS: 96.36, XPOS: 90.95, UFeats: 91.22, AllTags: 89.65, Lemmas: 93.62 }
        byType:
          f1: { Average: 90.38, Tokens: 99.54, Sentences: 61.06, Words: 98.46, UPOS: 96.34, XPOS: 91.32, UFeats: 91.57, AllTags: 90.09, Lemmas: 94.62 }
          alignedAccuracy: { Average: 94.24, UPOS: 97.84, XPOS: 92.75, UFeats: 93.01, AllTags: 91.50, Lemmas: 96.10 }
        byName:
          f1: { Average: 90.59, Tokens: 99.56, Sentences: 62.64, Words: 98.45, UPOS: 96.25, XPOS: 91.38, UFeats: 91.68, AllTags: 90.16, Lemmas: 94.56 }
          alignedAccuracy: { Average: 94.27, UPOS: 97.77, XPOS: 92.82, UFeats: 93.12, AllTags: 91.58, Lemmas: 96.05 }
        PDB-UD:
          f1: { Average: 84.21, Tokens: 99.65, Sentences: 71.46, Words: 98.51, UPOS: 96.49, XPOS: 90.14, UFeats: 90.42, AllTags: 88.71, Lemmas: 91.69, UAS: 82.15, LAS: 73.60, CLAS: 75.71, MLAS: 66.90, BLEX: 69.29 }
          alignedAccuracy: { Average: 82.58, UPOS: 97.95, XPOS: 91.50, UFeats: 91.79, AllTags: 90.05, Lemmas: 93.07, UAS: 83.39, LAS: 74.71, CLAS: 72.66, MLAS: 64.21, BLEX: 66.50 }
    - tagset: ud
      model: spacy
      embeddings: fastText
      cpu: 2484
      gpu: 4533
      scores:
        overall:
          f1: { Average: 87.68, Tokens: 99.58, Sentences: 65.05, Words: 98.47, UPOS: 95.79, XPOS: 89.77, UFeats: 90.05, AllTags: 88.37, Lemmas: 93.37 }
        byType:
          f1: { Average: 89.91, Tokens: 99.54, Sentences: 61.06, Words: 98.46, UPOS: 95.93, XPOS: 90.35, UFeats: 90.62, AllTags: 89.03, Lemmas: 94.32 }
          alignedAccuracy: { Average: 93.49, UPOS: 97.44, XPOS: 91.77, UFeats: 92.03, AllTags: 90.42, Lemmas: 95.79 }
        byName:
          f1: { Average: 90.10, Tokens: 99.56, Sentences: 62.64, Words: 98.45, UPOS: 95.83, XPOS: 90.40, UFeats: 90.74, AllTags: 89.07, Lemmas: 94.07 }
          alignedAccuracy: { Average: 93.47, UPOS: 97.34, XPOS: 91.83, UFeats: 92.17, AllTags: 90.48, Lemmas: 95.56 }
        PDB-UD:
          f1: { Average: 83.03, Tokens: 99.65, Sentences: 71.46, Words: 98.51, UPOS: 95.62, XPOS: 88.57, UFeats: 88.79, AllTags: 87.00, Lemmas: 91.72, UAS: 80.91, LAS: 72.24, CLAS: 73.72, MLAS: 63.57, BLEX: 67.64 }
          alignedAccuracy: { Average: 81.07, UPOS: 97.06, XPOS: 89.91, UFeats: 90.13, AllTags: 88.31, Lemmas: 93.10, UAS: 82.13, LAS: 73.33, CLAS: 70.76, MLAS: 61.02, BLEX: 64.93 }
    - tagset: ud
      model: spacy
      embeddings: Polbert
      cpu: 1376
      gpu: 4207
      scores:
        overall:
          f1: { Average: 90.70, Tokens: 99.58, Sentences: 65.05, Words: 98.47, UPOS: 97.26, XPOS: 94.68, UFeats: 94.84, AllTags: 94.09, Lemmas: 94.89 }
        byType:
          f1: { Average: 91.97, Tokens: 99.54, Sentences: 61.06, Words: 98.46, UPOS: 97.15, XPOS: 94.82, UFeats: 94.99, AllTags: 94.20, Lemmas: 95.52 }
          alignedAccuracy: { Average: 96.83, UPOS: 98.67, XPOS: 96.30, UFeats: 96.48, AllTags: 95.68, Lemmas: 97.02 }
        byName:
          f1: { Average: 92.15, Tokens: 99.56, Sentences: 62.64, Words: 98.45, UPOS: 97.10, XPOS: 94.88, UFeats: 95.00, AllTags: 94.23, Lemmas: 95.37 }
          alignedAccuracy: { Average: 96.82, UPOS: 98.63, XPOS: 96.37, UFeats: 96.50, AllTags: 95.72, Lemmas: 96.87 }
        PDB-UD:
          f1: { Average: 87.98, Tokens: 99.65, Sentences: 71.46, Words: 98.51, UPOS: 97.54, XPOS: 94.35, UFeats: 94.52, AllTags: 93.85, Lemmas: 93.77, UAS: 88.08, LAS: 80.33, CLAS: 80.50, MLAS: 75.75, BLEX: 75.48 }
          alignedAccuracy: { Average: 87.45, UPOS: 99.02, XPOS: 95.77, UFeats: 95.95, AllTags: 95.27, Lemmas: 95.19, UAS: 89.41, LAS: 81.54, CLAS: 77.23, MLAS: 72.67, BLEX: 72.41 }
    - tagset: ud
      model: trankit
      embeddings: xlm-RoBERTa-base
      cpu: 319
      gpu: 593
      scores:
        overall:
          f1: { Average: 92.91, Tokens: 98.88, Sentences: 92.44, Words: 98.52, UPOS: 96.50, XPOS: 91.74, UFeats: 91.91, AllTags: 90.21, Lemmas: 90.47 }
        byType:
          f1: { Average: 92.12, Tokens: 98.24, Sentences: 88.58, Words: 97.73, UPOS: 95.11, XPOS: 89.36, UFeats: 89.55, AllTags: 87.37, Lemmas: 91.04 }
          alignedAccuracy: { Average: 92.58, UPOS: 97.32, XPOS: 91.43, UFeats: 91.62, AllTags: 89.40, Lemmas: 93.15 }
        byName:
          f1: { Average: 92.57, Tokens: 98.49, Sentences: 90.24, Words: 97.95, UPOS: 95.32, XPOS: 89.68, UFeats: 89.84, AllTags: 87.68, Lemmas: 91.39 }
          alignedAccuracy: { Average: 92.68, UPOS: 97.31, XPOS: 91.56, UFeats: 91.72, AllTags: 89.51, Lemmas: 93.30 }
        PDB-UD:
          f1: { Average: 94.03, Tokens: 99.90, Sentences: 98.51, Words: 99.89, UPOS: 99.07, XPOS: 96.18, UFeats: 96.34, AllTags: 95.57, Lemmas: 88.98, UAS: 95.79, LAS: 94.24, CLAS: 93.00, MLAS: 87.79, BLEX: 77.18 }
          alignedAccuracy: { Average: 92.51, UPOS: 99.18, XPOS: 96.28, UFeats: 96.44, AllTags: 95.68, Lemmas: 89.08, UAS: 95.89, LAS: 94.34, CLAS: 93.10, MLAS: 87.88, BLEX: 77.26 }
