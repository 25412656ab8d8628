import level1 from '../../levels/circuits/1.json';
import level2 from '../../levels/circuits/2.json';
import level3 from '../../levels/circuits/3.json';
import level4 from '../../levels/circuits/4.json';
import level5 from '../../levels/circuits/5.json';
import level6 from '../../levels/circuits/6.json';
import level7 from '../../levels/circuits/7.json';
import level8 from '../../levels/circuits/8.json';
import level9 from '../../levels/circuits/9.json';
import level10 from '../../levels/circuits/10.json';
import level11 from '../../levels/circuits/11.json';
import level12 from '../../levels/circuits/12.json';
import level13 from '../../levels/circuits/13.json';
import level14 from '../../levels/circuits/14.json';
import level15 from '../../levels/circuits/15.json';
import level16 from '../../levels/circuits/16.json';
import level17 from '../../levels/circuits/17.json';
import level18 from '../../levels/circuits/18.json';
import level19 from '../../levels/circuits/19.json';
import level20 from '../../levels/circuits/20.json';
import level21 from '../../levels/circuits/21.json';
import level22 from '../../levels/circuits/22.json';
import level23 from '../../levels/circuits/23.json';
import level24 from '../../levels/circuits/24.json';
import level25 from '../../levels/circuits/25.json';
import level26 from '../../levels/circuits/26.json';
import level27 from '../../levels/circuits/27.json';
import level28 from '../../levels/circuits/28.json';
import level29 from '../../levels/circuits/29.json';
import level30 from '../../levels/circuits/30.json';

/** The level files of the second campaign, in order. */
export const CIRCUIT_FILES: readonly unknown[] = [
  level1,
  level2,
  level3,
  level4,
  level5,
  level6,
  level7,
  level8,
  level9,
  level10,
  level11,
  level12,
  level13,
  level14,
  level15,
  level16,
  level17,
  level18,
  level19,
  level20,
  level21,
  level22,
  level23,
  level24,
  level25,
  level26,
  level27,
  level28,
  level29,
  level30,
];
