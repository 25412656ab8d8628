import level1 from '../../levels/1.json';
import level2 from '../../levels/2.json';
import level3 from '../../levels/3.json';
import level4 from '../../levels/4.json';
import level5 from '../../levels/5.json';
import level6 from '../../levels/6.json';
import level7 from '../../levels/7.json';
import level8 from '../../levels/8.json';
import level9 from '../../levels/9.json';
import level10 from '../../levels/10.json';
import level11 from '../../levels/11.json';
import level12 from '../../levels/12.json';
import level13 from '../../levels/13.json';
import level14 from '../../levels/14.json';
import level15 from '../../levels/15.json';
import level16 from '../../levels/16.json';
import level17 from '../../levels/17.json';
import level18 from '../../levels/18.json';
import level19 from '../../levels/19.json';
import level20 from '../../levels/20.json';
import level21 from '../../levels/21.json';
import level22 from '../../levels/22.json';
import level23 from '../../levels/23.json';
import level24 from '../../levels/24.json';
import level25 from '../../levels/25.json';
import level26 from '../../levels/26.json';
import level27 from '../../levels/27.json';
import level28 from '../../levels/28.json';
import level29 from '../../levels/29.json';
import level30 from '../../levels/30.json';
import level31 from '../../levels/31.json';
import level32 from '../../levels/32.json';
import level33 from '../../levels/33.json';
import level34 from '../../levels/34.json';
import level35 from '../../levels/35.json';
import level36 from '../../levels/36.json';
import level37 from '../../levels/37.json';
import level38 from '../../levels/38.json';
import level39 from '../../levels/39.json';
import level40 from '../../levels/40.json';
import level41 from '../../levels/41.json';
import level42 from '../../levels/42.json';
import level43 from '../../levels/43.json';
import level44 from '../../levels/44.json';
import level45 from '../../levels/45.json';
import level46 from '../../levels/46.json';
import level47 from '../../levels/47.json';
import level48 from '../../levels/48.json';
import level49 from '../../levels/49.json';
import level50 from '../../levels/50.json';

/** The level files, in order. */
export const LEVEL_FILES: readonly unknown[] = [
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
  level31,
  level32,
  level33,
  level34,
  level35,
  level36,
  level37,
  level38,
  level39,
  level40,
  level41,
  level42,
  level43,
  level44,
  level45,
  level46,
  level47,
  level48,
  level49,
  level50,
];
