//! Why a game has ended, in words and in the cells that show it.

use super::conditions::{Span, find_shape, holds, is_surrounded, score, scoring_cells};
use super::game::Game;
use super::groups::{neighbours, ringed};
use super::position::Position;
use super::turn_state::Cause;
use super::words::{marble_words, statement};
use crate::board::{Bits, Board, Cell, Colour, Colours, Condition, Goal, Marbles, with_width};
use crate::messages::{Message, messages};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evidence {
    /// Each is a clause, without its capital and full stop.
    pub reasons: Vec<Message>,
    /// The marbles that decided the game.
    pub cells: Vec<Cell>,
    /// Those of them that stand in lines, each in its order.
    pub lines: Vec<Vec<Cell>>,
    /// For a repetition, how many moves had been made each time that the position arose.
    pub occurrences: Vec<usize>,
}

messages! {
    enum Because {
        Line { player: Message, length: u32 },
        Fill { player: Message, count: usize },
        Reach { player: Message, cells: Message },
        Surround { player: Message, cells: Message },
        Taken { player: Message, count: u64, colours: Message },
        Fewer { count: u32, colours: Message },
        Beyond { player: Message, colours: Message },
        Left { count: u32 },
        Stuck { player: Message },
        Connect { player: Message, count: u32 },
        OneGroup { player: Message },
        Ring { player: Message },
        Shape { player: Message },
        Not { statement: Message },
        Forbidden,
        Full,
        NobodyCanMove,
        NoMoveLeft,
        Repetition { first: usize, second: usize },
        MoveLimit { moves: u32 },
        BestScore { player: Message, score: usize },
        LevelScores,
    }
}

impl Game<'_> {
    /// `None` while the game goes on.
    pub(crate) fn evidence(&self) -> Option<Evidence> {
        let ending = self.state().ending()?;
        let board = self.board();
        let position = self.state().position();
        let mut inquest = Inquest { board, position, found: Evidence::default() };
        match ending.cause {
            Cause::Win => {
                let winner = ending.winner?;
                inquest.goal(winner, &board.player(winner).wins);
            }
            Cause::Loss => self.last_losers().iter().for_each(|loser| inquest.loss(loser)),
            Cause::NoMoves => {
                inquest.standstill();
                inquest.scores(ending.winner);
            }
            Cause::Repetition => {
                inquest.repetition(self);
                inquest.scores(ending.winner);
            }
            Cause::MoveLimit => inquest.say(Because::MoveLimit { moves: position.turn.plies }),
        }
        inquest.found.cells.sort_unstable();
        inquest.found.cells.dedup();
        Some(inquest.found)
    }

    /// The players whom the last move put out.
    fn last_losers(&self) -> Colours {
        let out = self.state().position().turn.out;
        let mut before = self.clone();
        if before.undo().is_none() {
            return out;
        }
        out.difference(before.state().position().turn.out)
    }

    /// How many moves had been made each time that the present position arose.
    fn occurrences(&self) -> Vec<usize> {
        let hash = self.state().position().hash();
        let mut occurrences = vec![self.history().len()];
        let mut earlier = self.clone();
        while earlier.undo().is_some() {
            if earlier.state().position().hash() == hash {
                occurrences.insert(0, earlier.history().len());
            }
        }
        occurrences
    }
}

/// Looks at a final position, and gathers what it finds.
struct Inquest<'i> {
    board: &'i Board,
    position: &'i Position,
    found: Evidence,
}

impl Inquest<'_> {
    fn say(&mut self, reason: Because) {
        self.found.reasons.push(reason.into());
    }

    fn marbles(&self, marbles: Marbles) -> Vec<Cell> {
        self.position.cells_with(marbles).collect()
    }

    fn names(&self, cells: &[Cell]) -> Message {
        Message::some_of(cells.iter().map(|&cell| Message::verbatim(self.board.grid().name(cell))))
    }

    fn colours(&self, marbles: Marbles) -> Message {
        Message::all_of(marble_words(self.board, marbles))
    }

    /// Shows the goal that a player has met, and returns it. A goal with `stuck` is the last
    /// resort, since the engine tests it only when no other has ended the game.
    fn goal<'g>(&mut self, seat: Colour, goals: &'g [Goal]) -> Option<&'g Goal> {
        let is_met = |condition: &Condition| {
            *condition == Condition::Stuck || holds(self.board, self.position, seat, condition)
        };
        let met = goals.iter().filter(|goal| goal.iter().all(is_met));
        let goal = met.min_by_key(|goal| goal.contains(&Condition::Stuck))?;
        for condition in goal {
            let (reason, cells) = self.condition(seat, Marbles::of_colour(seat), condition);
            self.found.reasons.push(reason);
            self.found.cells.extend(cells);
        }
        Some(goal)
    }

    /// To make a line sounds like a win, so a loss by it needs one more word.
    fn loss(&mut self, loser: Colour) {
        let board = self.board;
        let is_plainly_bad =
            |condition: &Condition| matches!(condition, Condition::Stuck | Condition::Fewer { .. });
        let goal = self.goal(loser, &board.player(loser).losses);
        if goal.is_some_and(|goal| !goal.iter().all(is_plainly_bad)) {
            self.say(Because::Forbidden);
        }
    }

    /// A condition that holds for a player, and the marbles that make it hold. `subject` are the
    /// marbles that count as own.
    fn condition(
        &mut self,
        seat: Colour,
        subject: Marbles,
        condition: &Condition,
    ) -> (Message, Vec<Cell>) {
        let Self { board, position, .. } = *self;
        let grid = board.grid();
        let player = board.colour_word(seat);
        let is_own = |cell: Cell| subject.holds(position.piece(cell));
        let mut own = self.marbles(subject);
        let (reason, cells) = match *condition {
            Condition::Line { length, exactly, along } => {
                let least = length as usize;
                let wins = |run: &Vec<Cell>| run.len() == least || (run.len() > least && !exactly);
                let lines = grid.lines().iter().filter(|line| line.runs_in(along));
                let runs: Vec<_> = lines.flat_map(|line| line.runs(is_own)).filter(wins).collect();
                let cells = runs.concat();
                self.found.lines.extend(runs);
                (Because::Line { player, length }, cells)
            }
            Condition::Fill(ref region) => {
                (Because::Fill { player, count: region.len() }, region.iter().collect())
            }
            Condition::Reach(ref region) => {
                own.retain(|&cell| region.contains(cell));
                (Because::Reach { player, cells: self.names(&own) }, own)
            }
            Condition::Surround(marbles) => {
                let mut caught = self.marbles(marbles);
                caught.retain(|&cell| is_surrounded(board, position, seat, cell));
                let guards = caught.iter().flat_map(|&cell| grid.guards(cell));
                let cells = guards.chain(caught.iter().copied()).collect();
                (Because::Surround { player, cells: self.names(&caught) }, cells)
            }
            Condition::Taken { marbles, .. } => {
                let count = position.taken_of(seat, marbles);
                (Because::Taken { player, count, colours: self.colours(marbles) }, Vec::new())
            }
            Condition::Fewer { count, marbles } => {
                (Because::Fewer { count, colours: self.colours(marbles) }, self.marbles(marbles))
            }
            Condition::Beyond { side, marbles } => {
                let depth = |cell: &Cell| Some(board.tables().depth(grid, *cell, side));
                let foremost = self.marbles(marbles).iter().filter_map(depth).max();
                own.retain(|cell| depth(cell) > foremost);
                (Because::Beyond { player, colours: self.colours(marbles) }, own)
            }
            Condition::Left { count, .. } => {
                (Because::Left { count }, self.marbles(board.pieces().collect()))
            }
            Condition::Stuck => (Because::Stuck { player }, own),
            Condition::Connect { count, ref regions, along } => {
                let span = Span { board, count, regions, along };
                let cells = with_width!(board, N => {
                    let group = span.find::<N>(!Bits::NONE, position.bits_of(subject));
                    group.into_iter().flat_map(Bits::cells).collect()
                });
                (Because::Connect { player, count }, cells)
            }
            Condition::OneGroup { .. } => (Because::OneGroup { player }, own),
            Condition::Ring => {
                let cells = with_width!(board, N => {
                    let wall: Bits<N> = position.bits_of(subject);
                    (wall & neighbours(board, grid.any(), ringed(board, wall))).cells().collect()
                });
                (Because::Ring { player }, cells)
            }
            Condition::Shape(ref pattern) => {
                let cells = find_shape(board, position, subject, pattern).into_iter().flatten();
                (Because::Shape { player }, cells.collect())
            }
            Condition::HandEmpty | Condition::FirstMove => {
                return (statement(board, seat, condition), Vec::new());
            }
            Condition::With(marbles, ref inner) => {
                let (deed, cells) = self.condition(seat, marbles, inner);
                let are_own = marbles.colours() == Colours::only(seat);
                return (if are_own { deed } else { statement(board, seat, condition) }, cells);
            }
            Condition::Not(ref inner) => {
                (Because::Not { statement: statement(board, seat, inner) }, Vec::new())
            }
        };
        (reason.into(), cells)
    }

    fn standstill(&mut self) {
        if self.board.is_puzzle() {
            self.say(Because::NoMoveLeft);
        } else if self.board.grid().cells().any(|cell| self.position.is_empty(cell)) {
            self.say(Because::NobodyCanMove);
        } else {
            self.say(Because::Full);
        }
    }

    /// Marks the cells that the marbles went round since the position first arose.
    fn repetition(&mut self, game: &Game) {
        let occurrences = game.occurrences();
        if let [.., first, second, _] = occurrences[..] {
            self.say(Because::Repetition { first, second });
            let motions = game.moves()[first..].iter().flat_map(|named| &named.played.motions);
            let ends = motions.flat_map(|motion| [motion.from.cell(), motion.to.cell()]);
            self.found.cells.extend(ends.flatten());
        }
        self.found.occurrences = occurrences;
    }

    /// How the scores decided a game that no goal did.
    fn scores(&mut self, winner: Option<Colour>) {
        let Self { board, position, .. } = *self;
        if board.is_puzzle() || board.seats().all(|seat| board.player(seat).score.is_none()) {
            return;
        }
        let Some(winner) = winner else { return self.say(Because::LevelScores) };
        let score = score(board, position, winner);
        self.say(Because::BestScore { player: board.colour_word(winner), score });
        let Some(rule) = &board.player(winner).score else { return };
        with_width!(board, N => {
            self.found.cells.extend(scoring_cells::<N>(board, position, winner, rule).cells());
        });
    }
}
