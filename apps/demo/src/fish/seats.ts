/** Who can take a seat. The keys go into records, and are the PLAYER names of the commands. */
export const SEATS = {
  person: 'Person',
  'engine:beginner': 'Engine, beginner',
  'engine:casual': 'Engine, casual',
  'engine:strong': 'Engine, strong',
  'engine:expert': 'Engine, expert',
  'standard:1': 'Standard, depth 1',
  'standard:2': 'Standard, depth 2',
  'standard:4': 'Standard, depth 4',
  greedy: 'Greedy',
  random: 'Random',
};

export type Seat = keyof typeof SEATS;
export type Computer = Exclude<Seat, 'person'>;

function isSeat(name: string): name is Seat {
  return Object.hasOwn(SEATS, name);
}

/** A person takes over the seat of a player that this page does not know. */
export function seatOf(name: string): Seat {
  return isSeat(name) ? name : 'person';
}

export function titleOf(name: string): string {
  return isSeat(name) ? SEATS[name] : name;
}
