export default { place: () => [0, 0], move: () => false };
