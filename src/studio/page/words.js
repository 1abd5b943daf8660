// Everything that the page itself says, in English and in Hungarian.

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @satisfies {Record<string, [english: string | ((...parts: any[]) => string), hungarian: string]>} */
const WORDS = {
  boards: ["Boards", "Táblák"],
  board: ["The board", "A tábla"],
  source: ["The board's text", "A tábla szövege"],
  language: ["Language", "Nyelv"],
  save: ["Save", "Mentés"],
  saveAs: ["Save as", "Mentés ezen a néven:"],
  cancel: ["Cancel", "Mégse"],
  close: ["Close", "Bezárás"],
  saved: ["saved", "mentve"],
  unsaved: ["unsaved changes", "mentetlen változások"],
  notAFile: ["not saved yet", "még nincs mentve"],
  notSaved: [
    "Not saved yet: first choose which text to keep.",
    "Még nincs mentve: előbb válaszd ki, melyik szöveg maradjon.",
  ],
  nameTaken: ["There is already a board of that name.", "Már van ilyen nevű tábla."],
  conflict: [
    "Another program has changed this file, and you have changes too.",
    "A fájlt egy másik program módosította, és te is változtattál rajta.",
  ],
  keepMine: ["Keep mine", "Az enyém maradjon"],
  takeTheirs: ["Load the other", "A másikat kérem"],
  offline: [
    "The studio is not running. Your text is kept; start it again.",
    "A stúdió nem fut. A szöveged megmaradt; indítsd el újra.",
  ],
  tooLarge: ["This text is too long for a board.", "Ez a szöveg túl hosszú egy táblához."],
  yourBoards: ["Your boards", "A te tábláid"],
  newBoard: ["+ New board", "+ Új tábla"],
  starter: [
    '# Change anything, and see what happens.\nboard "My game"\n\nlayout square 7 x 6\narrows south\n\nplayers red, blue\nwin when line 4\n',
    '# Változtass meg bármit, és nézd meg, mi történik.\nboard "Az én játékom"\n\nlayout square 7 x 6\narrows south\n\nplayers piros, kék\nwin when line 4\n',
  ],

  undo: ["Undo", "Vissza"],
  redo: ["Redo", "Újra"],
  tidy: ["Tidy", "Rendezés"],
  mistakes: ["Mistakes", "Hibák"],
  sound: ["✓ No mistakes", "✓ Nincs hiba"],
  errors: [(count) => counted(count, "mistake"), "{0} hiba"],
  warnings: [(count) => counted(count, "warning"), "{0} figyelmeztetés"],
  line: ["Line {0}", "{0}. sor"],
  mend: ["Change to {0}", "Legyen inkább {0}"],
  noBoard: ["The board appears here once its layout is right.", "A tábla akkor jelenik meg, ha a layout sor hibátlan."],
  mendFirst: ["Mend the mistakes in the text first.", "Előbb javítsd ki a szöveg hibáit."],

  draw: ["Draw", "Rajz"],
  rolling: ["Which way marbles roll", "Merre gurul a golyó"],
  groove: ["Drag a groove", "Horony húzása"],
  erase: ["Erase", "Radír"],
  startMarbles: ["Start marbles", "Kezdőállás"],
  shape: ["Shape", "Forma"],
  gap: ["Cut out or put back", "Kivágás, visszarakás"],
  symmetry: ["Symmetry", "Szimmetria"],
  "left-right": ["Mirror left and right", "Tükrözés jobbra-balra"],
  "top-bottom": ["Mirror top and bottom", "Tükrözés fel-le"],
  rotate: ["Rotate", "Forgatás"],
  ways: ["{0} ways", "{0} irányba"],
  none: ["no", "nincs"],
  grooveHelp: [
    "Drag across the board the way that marbles should roll. With the keyboard: Shift and the arrow keys.",
    "Húzd végig a táblán, amerre a golyók guruljanak. Billentyűzettel: Shift és a nyilak.",
  ],
  paintHelp: [
    "Click or drag on the board. The text changes with it.",
    "Kattints a táblára, vagy húzd rajta végig. A szöveg is vele változik.",
  ],
  gapHelp: [
    "Click a cell to cut it out, or a dotted ring to put one back.",
    "Kattints egy mezőre, ha kivágnád, vagy egy szaggatott körre, ha visszatennéd.",
  ],

  play: ["Play", "Játék"],
  person: ["Person", "Ember"],
  level: ["Computer {0}", "Gép, {0}. szint"],
  toMove: ["{0} to move", "{0} következik"],
  thinking: ["{0} is thinking…", "{0} gondolkodik…"],
  won: ["{0} wins", "{0} nyer"],
  drawn: ["A draw", "Döntetlen"],
  solved: ["Solved!", "Sikerült!"],
  failed: ["Not solved this time", "Most nem sikerült"],
  toSet: ["{0} to set down", "{0} lerakandó"],
  inHand: ["{0} in hand", "{0} kézben"],
  taken: ["{0} taken", "{0} levéve"],
  out: ["out", "kiesett"],
  restart: ["New game", "Új parti"],
  takeBack: ["Back", "Vissza"],
  hint: ["Hint", "Tipp"],
  try: ["Try {0}.", "Próbáld ezt: {0}"],
  canClick: ["can be played", "választható"],
  legalMoves: ["Moves", "Lépések"],
  whichMove: ["Which move?", "Melyik lépés?"],
  clickToMove: ["Click a green ring.", "Kattints egy zöld körre."],
  history: ["So far", "Eddig"],
  rules: ["Rules", "Szabályok"],

  solve: ["Solve", "Megoldás"],
  fromStart: ["How does it end if nobody makes a mistake?", "Mi a vége, ha senki sem hibázik?"],
  fromPosition: [
    (count) => `From the game in Play, after ${counted(count, "move")}.`,
    "A Játék lapon folyó partiból, {0} lépés után.",
  ],
  findResult: ["Find out", "Derítsük ki"],
  stop: ["Stop", "Leállítás"],
  searched: ["{0} million positions.", "{0} millió állás."],
  noWinWithin: ["No forced win within {0} moves.", "{0} lépésen belül nincs kikényszeríthető nyerés."],
  unknown: ["Not known.", "Nem tudni."],
  bestDraw: ["A draw with best play", "Hibátlan játékkal döntetlen"],
  solvable: ["It can be solved", "Megoldható"],
  unsolvable: ["It has no solution", "Nincs megoldása"],
  winsIn: ["{0} wins in {1} of their moves", "{0} nyer, {1} saját lépésben"],
  othersWin: ["The others together can beat {0}", "{0} veszít, ha a többiek összefognak"],
  worthHelp: [
    "On the board: + wins and − loses, after so many moves of both sides.",
    "A táblán: + nyer, − veszít, a két fél ennyi lépése után.",
  ],
  solution: ["Solution", "Megoldás"],
  bestPlay: ["Best play", "A legjobb lépések"],
  back: ["‹ Back", "‹ Vissza"],
  forward: ["Next ›", "Tovább ›"],

  playtest: ["Playtest", "Próba"],
  playtestHelp: [
    "The computer plays itself, to see whether the game is fair and rewards skill.",
    "A gép önmaga ellen játszik: kiderül, igazságos-e a játék, és számít-e a tudás.",
  ],
  players: ["Players", "Játékosok"],
  random: ["At random", "Találomra"],
  games: ["Games", "Partik"],
  runGames: ["Play them", "Indítás"],
  gamesPlayed: [(count) => counted(count, "game"), "{0} parti"],
  triesMade: [(count) => (count === 1 ? "1 try" : `${count} tries`), "{0} próbálkozás"],
  solvedTries: ["Solved", "Sikerült"],
  failedTries: ["Failed", "Nem sikerült"],
  setupLength: ["Moves of setup", "Felrakási lépés"],
  wonBy: ["Won by {0}", "{0} nyert"],
  draws: ["Drawn", "Döntetlen"],
  unfinished: ["Unfinished", "Befejezetlen"],
  length: ["Moves a game", "Lépés partinként"],
  branching: ["Choices a turn", "Választás lépésenként"],
  skill: ["Stronger side wins", "Az erősebb nyer"],
  skillLosses: ["Stronger side loses", "Az erősebb veszít"],
  onTheBoard: ["On the board", "A táblán"],
  deciders: ["Winning moves", "Nyerő lépések"],
  use: ["Use", "Használat"],
  openings: ["Openings", "Nyitások"],
  decidersHelp: [
    "Where the last move was, in per cent of won games.",
    "Hol volt az utolsó lépés, a megnyert partik százalékában.",
  ],
  useHelp: ["Marbles that came to each cell, for every 100 games.", "Hány golyó érkezett a mezőre 100 partinként."],
  openingsHelp: [
    "Games won by the first player, in per cent of those opened there; counted where they are few.",
    "Az itt nyitott partik ennyi százalékát nyerte a kezdő; ahol kevés volt, ott darabszám áll.",
  ],
  report: ["Download the report", "A jelentés letöltése"],

  print: ["Print", "Nyomtatás"],
  paper: ["Paper", "Papír"],
  boardsPaper: ["As in the text", "A szöveg szerint"],
  lowInk: ["Save ink", "Tintatakarékos"],
  download: ["Download", "Letöltés"],
  pdf: ["PDF, to print", "PDF, nyomtatáshoz"],
  svg: ["SVG pages", "SVG-oldalak"],
  cutter: ["SVG for a laser cutter", "SVG lézervágóhoz"],
  boardFile: ["Board file", "Táblafájl"],
  page: ["Page {0}", "{0}. oldal"],
  printHelp: [
    "Print at actual size, not “fit to page”. The ruler on each page is 100 mm long.",
    "Tényleges méretben nyomtasd, ne laphoz igazítva. A vonalzó minden oldalon 100 mm.",
  ],
};

/** @type {Record<string, [string, string] | undefined>} */
const FAMILIES = {
  rolling: ["Rolling", "Gurulós"],
  invented: ["Invented by the computer", "A gép találmányai"],
  solitaire: ["Solitaire", "Szoliter"],
  hunting: ["Hunting", "Üldözős"],
  stacking: ["Stacking", "Emeletes"],
  pushing: ["Pushing", "Tologatós"],
};

let column = 0;

export const language = () => (column ? "hu" : "en");

/**
 * @param {keyof typeof WORDS} key
 * @param {(string | number)[]} parts what goes in place of {0} and {1}
 * @returns {string}
 */
export function say(key, ...parts) {
  /** @type {string | ((...parts: any[]) => string)} */
  const words = WORDS[key][column];
  return typeof words === "string" ? words.replace(/\{(\d)\}/g, (_, index) => String(parts[index])) : words(...parts);
}

/** @param {string} family */
export const familyName = (family) => FAMILIES[family]?.[column] ?? family;

/** @returns {[number, string][]} */
export const levels = () => [1, 2, 3, 4, 5].map((level) => [level, say("level", level)]);

/** @param {string} code */
export function setLanguage(code) {
  column = code.startsWith("hu") ? 1 : 0;
  document.documentElement.lang = language();
  const worded = (/** @type {Element} */ element, /** @type {string} */ name) =>
    say(/** @type {keyof typeof WORDS} */ (element.getAttribute(name)));
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = worded(element, "data-word");
  for (const element of document.querySelectorAll("[data-label]"))
    element.setAttribute("aria-label", worded(element, "data-label"));
}
