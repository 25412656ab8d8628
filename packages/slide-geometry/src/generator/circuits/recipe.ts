/** The ways in which one rod is made to block another. */
export type Link =
  /** Its tip rests in an arc of the other. */
  | 'cup'
  /** Its tip stands beside the other, in the way of an arc that comes from further along. */
  | 'snag'
  /** The two lie side by side, and its arc is in the way of one of the other's. */
  | 'brush';

/** The parts that are put between the rods and their buttons. */
export type Hub =
  /** A disconnector on one wire. */
  | 'ring'
  /** A disconnector where the wires of two buttons cross. */
  | 'crossing'
  /** One button for two wires, of which one has a disconnector. */
  | 'fork'
  /** One button for three wires, of which two have disconnectors. */
  | 'trident'
  /** A junction at a corner of one wire. */
  | 'elbow'
  /** A junction of two arms, which leads one button to either of two wires. */
  | 'selector'
  /** A junction of three arms, which leads one button to either of two wires, or to both. */
  | 'tee'
  /** A junction of two arms, which two buttons want different ways. */
  | 'shared'
  /** A relay on one wire. */
  | 'relay'
  /** A relay with two receivers, of which one leads to a disconnector. */
  | 'broadcast';

/** What a level of format 2 is to be made of. */
export interface CircuitRecipe {
  readonly rods: number;
  /** The size of the drawing, in nodes of the wiring grid. */
  readonly size: readonly [columns: number, rows: number];
  /** Each new rod is joined to the others by one of these. */
  readonly links: readonly Link[];
  /** In order from the rods, so a later one may feed an earlier one. */
  readonly hubs: readonly Hub[];
}

const NODES_FOR_A_ROD = 24;
const HUBS: readonly Hub[] = [
  'selector',
  'relay',
  'fork',
  'shared',
  'tee',
  'crossing',
  'broadcast',
];

export function circuitRecipeFor(rods: number): CircuitRecipe {
  const side = 4 + Math.sqrt(NODES_FOR_A_ROD * rods);
  return {
    rods,
    size: [Math.ceil(1.1 * side), Math.ceil(side / 1.1)],
    links: ['cup', 'cup', 'cup', 'snag', 'brush'],
    hubs: Array.from({ length: Math.ceil(rods / 2) }, (_, index) => HUBS[index % HUBS.length]),
  };
}
