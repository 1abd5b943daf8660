// Matches a player's clicks against the gestures that the server lists. It knows no kind of move.

/** @import { Travel } from "../board/travel.js" */
/** @import { Gesture, Manner, Move, Pick, Position } from "./position.js" */

/** @typedef {{move: Move, manner: Manner}} Choice */
/** @typedef {{pick: Pick, cells: string[]}} Offer what may be clicked next */
/** @typedef {Choice & {isFallback: boolean, isComplete: boolean, offers: Offer[]}} Match */
/**
 * What comes of a click or a drag.
 * @typedef {object} Outcome
 * @property {string[]} clicks
 * @property {Choice} [choice] the move that they make
 * @property {string[]} [missed] clicks of which the last was of no use
 */

/**
 * @param {Pick} pick
 * @param {string[]} done
 */
function remaining({ needed, optional, is_ordered: isOrdered }, done) {
  const passed = isOrdered ? optional.findLastIndex((cell) => done.includes(cell)) : -1;
  return [...needed, ...optional.slice(passed + 1)].filter((cell) => !done.includes(cell));
}

/**
 * @param {Pick} pick
 * @param {string[]} done
 */
const isSatisfied = ({ needed }, done) => done.length > 0 && needed.every((cell) => done.includes(cell));

/**
 * How far some clicks go through a gesture; null if they leave it.
 * @param {Gesture} gesture
 * @param {string[]} clicks
 */
function follow({ picks }, clicks) {
  let index = 0;
  /** @type {string[]} */
  let done = [];
  const following = () => (isSatisfied(picks[index], done) ? picks.slice(index + 1, index + 2) : []);
  for (const cell of clicks) {
    if (remaining(picks[index], done).includes(cell)) {
      done.push(cell);
    } else if (following().some((pick) => remaining(pick, []).includes(cell))) {
      index++;
      done = [cell];
    } else {
      return null;
    }
  }
  const offers = [
    { pick: picks[index], cells: remaining(picks[index], done) },
    ...following().map((pick) => ({ pick, cells: remaining(pick, []) })),
  ];
  return {
    isComplete: index === picks.length - 1 && isSatisfied(picks[index], done),
    offers: offers.filter(({ cells }) => cells.length > 0),
  };
}

/**
 * The first choice of each move.
 * @param {Choice[]} choices
 * @returns {Choice[]}
 */
const distinct = (choices) => [...Map.groupBy(choices, ({ move }) => move).values()].map(([first]) => first);

/** @param {Match[]} matches */
const preferUsual = (matches) =>
  matches.some(({ isFallback }) => !isFallback) ? matches.filter(({ isFallback }) => !isFallback) : matches;

/**
 * A move in its usual manner.
 * @param {Position} position
 * @param {string | null | undefined} text
 * @returns {Choice | undefined}
 */
export function choiceNamed(position, text) {
  const move = position.moves.find((move) => move.text === text);
  return move && { move, manner: move.manners[0] };
}

/**
 * A choice's travels. A marble that rolls in begins where it was set.
 * @param {Choice} choice
 * @param {string[]} [clicks]
 * @returns {Travel[]}
 */
export const travelsOf = ({ manner }, clicks = []) =>
  manner.travels.map((travel) => {
    const entry = travel.enters ? travel.path.slice(0, -1).indexOf(clicks[0]) : -1;
    return entry > 0 ? { ...travel, path: travel.path.slice(entry) } : travel;
  });

/** The moves that some clicks have begun. */
export class Selection {
  /** @type {Match[]} */ #matches = [];

  /**
   * @param {Position} position
   * @param {string[]} clicks
   */
  constructor(position, clicks) {
    this.position = position;
    this.clicks = clicks;
    for (const move of position.moves) {
      for (const manner of move.manners) {
        for (const gesture of manner.gestures) {
          const progress = follow(gesture, clicks);
          if (progress) this.#matches.push({ move, manner, isFallback: gesture.is_fallback, ...progress });
        }
      }
    }
    // Fallbacks are not shown before the first click, and give way to another move whose usual gesture is complete.
    const made = this.#matches.filter(({ isComplete, isFallback }) => isComplete && !isFallback);
    if (!clicks.length) {
      this.#matches = preferUsual(this.#matches);
    } else if (made.length) {
      const manners = new Set(made.map(({ manner }) => manner));
      this.#matches = this.#matches.filter(({ isFallback, manner }) => !isFallback || manners.has(manner));
    }
    /** The moves that touch no cell, and so need a button. */
    this.spoken = position.moves
      .filter(({ manners }) => !clicks.length && manners.every(({ gestures }) => !gestures.length))
      .map((move) => ({ move, manner: move.manners[0] }));
    /** Every move that the clicks may still lead to. */
    this.possible = [...distinct(this.#matches), ...this.spoken];
    /** The moves that need no further click. */
    this.ready = distinct(this.#matches.filter(({ isComplete }) => isComplete));
  }

  /** The move that the clicks make, if they can mean no other. */
  get decided() {
    return this.possible.length === 1 ? this.ready.at(0) : undefined;
  }

  /** Each cell that can be clicked next, with the moves that it leads to. */
  get open() {
    const entries = this.#matches.flatMap((match) =>
      match.offers.flatMap(({ cells }) => cells.map((cell) => ({ cell, match }))),
    );
    const byCell = [...Map.groupBy(entries, ({ cell }) => cell)];
    return new Map(byCell.map(([cell, found]) => [cell, distinct(preferUsual(found.map(({ match }) => match)))]));
  }

  /** What can be done next, in words. */
  get prompts() {
    const offers = preferUsual(this.#matches.filter(({ offers }) => offers.length)).flatMap(({ offers }) => offers);
    return [...new Set(offers.map(({ pick }) => this.position.prompts[pick.prompt]))];
  }

  /** The travel that has been made already, in a move that goes on after it. */
  get travelled() {
    const match = this.#matches.find(({ offers }) => offers.some(({ pick }) => pick.follows_travel));
    return match?.manner.travels[0];
  }

  /** The last cell, if a second click on it makes the one move that is ready. */
  get confirming() {
    const last = this.clicks.at(-1);
    return last && this.ready.length === 1 && !this.open.has(last) ? last : undefined;
  }

  /**
   * @param {string} cell
   * @returns {Outcome}
   */
  click(cell) {
    const onward = this.#with([...this.clicks, cell]);
    if (onward.possible.length) return { clicks: onward.clicks, choice: onward.decided };
    if (cell === this.confirming) return { clicks: this.clicks, choice: this.ready[0] };
    if (this.clicks.includes(cell)) {
      const fewer = this.#with(this.clicks.filter((other) => other !== cell));
      return { clicks: fewer.possible.length ? fewer.clicks : [] };
    }
    const afresh = this.#with([cell]);
    if (!afresh.possible.length) return { clicks: this.clicks, missed: onward.clicks };
    // A slip in the middle of one move must not make another.
    return { clicks: afresh.decided ? [] : afresh.clicks };
  }

  /**
   * A drag says more than two clicks: that the marble where it began goes to where it ended.
   * @param {string[]} cells
   * @returns {Outcome}
   */
  drag(cells) {
    const [from, ...onward] = cells;
    const to = onward.at(-1);
    if (!to) return this.click(from);
    const begun = this.#begunAt(from);
    if (!begun.possible.length) return { clicks: this.clicks, missed: [from] };
    const byEnds = from === to ? begun : begun.#with([...begun.clicks, to]);
    const byPath = onward.reduce((so, cell) => (so.open.has(cell) ? so.#with([...so.clicks, cell]) : so), begun);
    const reached = [byEnds, byPath].filter((tried) => tried !== begun && tried.possible.length);
    const carries = (/** @type {Choice} */ { manner }) =>
      manner.travels.some(({ path }) => path[0] === from && path.at(-1) === to);
    for (const selection of reached.filter(({ clicks, travelled }) => clicks.at(-1) === to && !travelled)) {
      const carried = selection.ready.filter(carries);
      const choice = carried.length === 1 ? carried[0] : selection.decided;
      if (choice) return { clicks: selection.clicks, choice };
    }
    const arrived = reached.find(({ clicks }) => clicks.at(-1) === to);
    const furthest = arrived ?? begun;
    if (furthest.decided) return { clicks: [] };
    return { clicks: furthest.clicks, missed: arrived || from === to ? undefined : byEnds.clicks };
  }

  /**
   * The selection in which a drag from a cell goes on.
   * @param {string} cell
   * @returns {Selection}
   */
  #begunAt(cell) {
    if (this.clicks.includes(cell)) return this;
    return this.#with(this.open.has(cell) ? [...this.clicks, cell] : [cell]);
  }

  /** @param {string[]} clicks */
  #with(clicks) {
    return new Selection(this.position, clicks);
  }
}
