/** The name of a colour token, without its dashes. */
export type Tone = 'accent' | 'over' | 'under' | 'crossing' | 'wrong' | 'line-strong';

export interface Bar {
  label: string;
  value: number;
  tone?: Tone;
  open?: () => void;
}

export interface BarChartModel {
  title: string;
  bars: Bar[];
  /** What the labels name and what the values count. */
  categoryName: string;
  valueName: string;
  horizontal?: boolean;
}
