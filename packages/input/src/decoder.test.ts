import { TextDecoder } from '@exodus/bytes/encoding.js';
import { expect, test } from 'vitest';
import { decoderFor, isEncoding } from './decoder.js';

/** Encodes by searching the decoder's table, since the Encoding Standard writes only UTF-8. */
function encoderFor(encoding) {
  const decoder = new TextDecoder(encoding);
  const table = new Map();
  for (let lead = 0xff; lead >= 0; lead--) {
    for (let trail = 0x40; lead > 0x80 && trail < 0xff; trail++) {
      table.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
    }
    table.set(decoder.decode(Uint8Array.of(lead)), [lead]);
  }
  return (text) => Uint8Array.from([...text].flatMap((character) => table.get(character)));
}

function read(bytes, given) {
  const { decode, encoding, isGuess } = decoderFor(bytes, given);
  return { text: decode(bytes, { isLast: true }), encoding, isGuess };
}

const csv = (names) =>
  `name,latitude,longitude,appears,exists\r\n${
    names.map((name) => `${name},5,7,22:15,25\r\n`).join('')
  }`;
const json = (names) =>
  JSON.stringify(names.map((name) => ({ name, latitude: 5, longitude: 7, appears: 9 })));
const late = (names) => csv([...Array(1000).fill('Moss'), ...names]);

test.each([
  ['windows-1252', 'Zoë'],
  ['windows-1252', 'François'],
  ['windows-1252', 'Café crème'],
  ['windows-1252', 'Niño Araña'],
  ['windows-1252', 'Città Caffè Virtù'],
  ['windows-1252', 'Ærø Bjørn Åse'],
  ['windows-1252', 'Šimon’s'],
  ['windows-1252', 'José Muñoz'],
  ['windows-1252', 'Hélène'],
  ['windows-1252', 'Crêpe'],
  ['windows-1252', 'Tromsø Bodø'],
  ['windows-1250', 'Žába Řehoř Medvěd'],
  ['windows-1250', 'Łukasz Niedźwiedź Pająk'],
  ['windows-1251', 'Дракон'],
  ['windows-1251', 'Иван'],
  ['windows-1253', 'Δράκος Μέδουσα'],
  ['windows-1254', 'Yılan Baykuş Işık'],
  ['windows-1255', 'דרקון לויתן ינשוף'],
  ['windows-1256', 'تنين عفريت بومة'],
  ['windows-1257', 'Pelėda Ąžuolas Vėžlys'],
  ['windows-874', 'มังกร ยักษ์ นกฮูก'],
  ['shift_jis', 'ドラゴン 河童 ふくろう'],
  ['gb18030', '火龙 凤凰 猫头鹰'],
  ['big5', '火龍 鳳凰 貓頭鷹'],
  ['euc-kr', '도깨비 구미호 부엉이'],
])('%s is guessed from %s, whatever ASCII is around it', (encoding, names) => {
  const encode = encoderFor(encoding);
  for (const text of [csv, json, late].map((write) => write(names.split(' ')))) {
    expect(read(encode(text))).toEqual({ text, encoding, isGuess: true });
  }
});

test.each(['BMW Zoë', 'OTTO Müller', 'José Muñoz', '“Grub” – €5'])(
  'the name %s is read',
  (name) => {
    for (const text of [csv([name]), `${name}\n${csv([])}`]) {
      expect(read(Buffer.from(text)).text).toBe(text);
      expect(read(encoderFor('windows-1252')(text)).text).toBe(text);
    }
  },
);

test('many different English names do not outvote a few others', () => {
  const english = Array.from({ length: 5000 }, (_, index) => `Moss ${index.toString(36)}`);
  const text = csv([...english, 'Дракон', 'Кикимора']);
  expect(read(encoderFor('windows-1251')(text)).text).toBe(text);
});

test.each([
  ['that is valid UTF-8 in places', '{"note":"«\u00a0café\u00a0» “CAFÉ”","name":"José"}'],
  ['after a long indent', `${' '.repeat(65_000)}{"row":4,"players":[["José",1],["Ana",1]]}`],
])('Windows-1252 %s is read', (_, text) => {
  expect(read(encoderFor('windows-1252')(text)).text).toBe(text);
});

const TEXT = csv(['Zoë', '河童 🐧']);
const utf16le = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['utf-8', Buffer.from(TEXT), false],
  ['utf-8', Buffer.from(`\ufeff${TEXT}`), false],
  ['utf-16le', utf16le(`\ufeff${TEXT}`), false],
  ['utf-16be', utf16le(`\ufeff${TEXT}`).swap16(), false],
  ['utf-16le', utf16le(TEXT), true],
])('%s is read, and is a guess only if it is UTF-16 with no mark', (encoding, bytes, isGuess) => {
  expect(read(bytes)).toEqual({ text: TEXT, encoding, isGuess });
});

test.each(['', '[1]'])('%j is UTF-8', (text) => {
  expect(read(Buffer.from(text))).toEqual({ text, encoding: 'utf-8', isGuess: false });
});

test('a given encoding overrules the guess, and a mark overrules that', () => {
  expect(read(Uint8Array.of(0xdf), 'CP1251'))
    .toEqual({ text: 'Я', encoding: 'windows-1251', isGuess: false });
  expect(read(utf16le(TEXT).swap16(), 'utf-16be').text).toBe(TEXT);
  expect(read(Buffer.from(`\ufeff${TEXT}`), 'windows-1251').text).toBe(TEXT);
});

test.each([
  ['Windows-1252 that is said to be UTF-8', 'Zo\xeb,', 'utf-8', 'not all of it is UTF-8'],
  ['Windows-1252 after a UTF-8 mark', '\xef\xbb\xbfZo\xeb,', undefined, 'not all of it is UTF-8'],
  ['UTF-16 that is cut short', '\xff\xfe1\x002', undefined, 'UTF-16LE text'],
  ['UTF-32', '\xff\xfe\0\x001\0\0\0', undefined, 'not a text file'],
  ['an image', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR', undefined, 'not a text file'],
])('%s is refused', (_, bytes, given, message) => {
  expect(() => read(Buffer.from(bytes, 'latin1'), given)).toThrow(message);
});

test('only an encoding that can be decoded is one', () => {
  expect(['latin1', 'KOI8-R', 'klingon', '', 'iso-2022-kr'].filter(isEncoding))
    .toEqual(['latin1', 'KOI8-R']);
});
