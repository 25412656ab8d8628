// Written by scripts/fit-weights.ts.

/**
 * What one of each feature is worth. The columns are in pairs, for the player in turn and for the
 * others: while placing, in the opening, and in the ending.
 */
export const WEIGHTS: readonly (readonly number[])[] = [
  [0.003, 0.025, 0.071, -0.01, 0.262, 0.439], // STEP_TERRITORY
  [-0.01, -0.016, 0.263, 0.225, 0.127, 0.104], // SLIDE_TERRITORY
  [0.003, 0.005, 0.061, 0.047, 0.029, 0.313], // BOTH_TERRITORIES
  [-0.015, -0.007, -0.109, -0.076, -0.357, -0.334], // FRONTIER
  [-0.005, -0.006, -0.005, -0.021, 0.366, 0.551], // SHELTERED
  [0.031, 0.041, 0.014, 0.026, -0.314, -0.188], // ONE_STEP_AWAY
  [0.059, 0.05, -0.074, -0.057, 0.24, 0.152], // ONE_SLIDE_AWAY_ALONE
  [-0.005, -0.032, 0.37, 0.353, 0.43, -0.129], // FAIR_SHARE
  [-0.003, -0.023, -0.041, 0.133, 0.029, -0.183], // WEIGHTED_TERRITORY
  [0.021, 0.042, 0.695, 0.58, 0.851, 0.945], // UNATTENDED
  [-0.037, -0.022, -0.521, -0.39, -0.409, -0.363], // UNATTENDED_COST
  [0.012, -0.024, -0.052, -0.057, 0.031, -0.018], // TERRITORY_TILES
  [-0.013, 0.011, 0.09, 0.03, 0.073, 0.081], // TERRITORY_OPEN_TILES
  [0.062, 0.066, -0.185, -0.129, -0.419, -0.357], // TERRITORY_DEAD_ENDS
  [0, 0, -0.353, -0.596, -0.319, -0.22], // UNATTENDED_DEAD_ENDS
  [0.065, 0.068, -0.135, -0.073, -0.011, -0.09], // TILES_ONE_STEP_AWAY_ALONE
  [0.008, 0.002, -0.03, -0.061, -0.208, 0.058], // TILES_ONE_SLIDE_AWAY
  [-0.577, -0.669, 1.754, 1.763, 0.65, 0.173], // ACTIVE
  [0.136, 0.14, 0.199, 0.209, 0.04, 0], // MOBILITY
  [-0.816, -0.769, -0.599, -0.509, -0.168, 0.08], // ONE_EXIT
  [-0.051, -0.038, 0.012, 0.058, 0.322, 0.256], // ONE_SAFE_EXIT
  [-0.085, -0.051, -0.029, 0.018, 0.696, 0.678], // NO_SAFE_EXIT
  [-0.962, -0.91, -0.749, -1.025, 0.246, -0.3], // ONE_UNSAFE_EXIT
  [-0.06, -0.063, 0.133, 0.162, -0.631, -0.454], // AT_A_FORK
  [-1.166, -1.177, -0.65, -0.666, -0.9, -0.872], // UNSCORED_LAST_TILE
];
