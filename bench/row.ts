/** One line of the speed table. */
export interface BenchRow {
  work: string;
  ours: string;
  peer?: string;
  ratio?: number;
  target?: string;
  met?: boolean;
}
