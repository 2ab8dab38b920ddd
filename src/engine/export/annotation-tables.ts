import { AGREEMENT_LAYERS, type Agreement, type AgreementLayer } from '../analysis/annotation/agreement.ts';
import type { Audit } from '../analysis/annotation/suspects.ts';
import { groupBy } from '../primitives/group-by.ts';
import { counted, percent } from '../primitives/numbers.ts';
import { csvFile } from './table-formats.ts';
import { countCell, decimalCell, lineCell, percentCell, type ExportTable } from './table.ts';

export function suspectsCsv({ suspects }: Audit, signature?: string): string {
  return csvFile(
    [
      ['layer', 'sentence id', 'gold line', 'form', 'gold', 'systems', 'votes'],
      ...suspects.map((each) => [
        each.layer,
        each.sentence,
        lineCell(each),
        each.form,
        each.gold,
        each.systems,
        countCell(each.votes),
      ]),
    ],
    signature,
  );
}

export function kappaName({ files }: Agreement): string {
  return files.length === 2 ? 'Cohen’s κ' : 'Fleiss’s κ';
}

/** What the scores rest on. */
export function agreementBasis({ sentences, words, files }: Agreement): string[] {
  return [
    `Over the ${counted(sentences, 'sentence')} that every file has, and the ${counted(words, 'word')} that all divide alike.`,
    ...files
      .filter(({ otherSentences }) => otherSentences > 0)
      .map(({ name, otherSentences }) => `${name} has ${counted(otherSentences, 'sentence')} besides.`),
  ];
}

/** Why scores are absent, or rest on fewer sentences. */
export function agreementReasons({ layers }: Agreement): string[] {
  const notes = Object.entries(layers).flatMap(([layer, { reason, blankSentences }]) =>
    [
      blankSentences && `Left out: ${counted(blankSentences, 'sentence')} that some file leaves blank.`,
      reason,
    ]
      .filter(Boolean)
      .map((text) => [AGREEMENT_LAYERS[layer as AgreementLayer], text]),
  );
  return groupBy(notes, ([, text]) => text).map(
    (same) => `${same.map(([name]) => name).join('; ')}: ${same[0][1]}`,
  );
}

export function agreementTable(agreement: Agreement): ExportTable {
  const { files, layers, segmentation } = agreement;
  return {
    title: `Agreement between ${files.map(({ name }) => name).join(', ')}`,
    header: ['Layer', 'Observed', kappaName(agreement), 'Krippendorff’s α', 'Disagreements'],
    rows: Object.entries(layers).map(
      ([layer, { observed = null, kappa = null, alpha = null, disagreements = null }]) => [
        AGREEMENT_LAYERS[layer as AgreementLayer],
        percentCell(observed),
        decimalCell(kappa, 4),
        decimalCell(alpha, 4),
        countCell(disagreements),
      ],
    ),
    notes: [
      ...agreementBasis(agreement),
      ...segmentation.map(
        (pair) =>
          `Words F1 of ${pair.files.map((file) => files[file].name).join(' and ')}: ${percent(pair.f1)}`,
      ),
      ...agreementReasons(agreement),
    ],
  };
}
