//! How a move is made by hand: the cells that a player points at, and where the marbles then go.

use std::cmp::Ordering;
use std::iter::repeat;

use rustc_hash::{FxHashMap, FxHashSet};

use super::generate::{self, Mover, Stop, TooManyMoves};
use super::moves::{Motion, Move, Spot};
use super::notation::{Form, Way};
use super::reader::NamedMove;
use super::state::State;
use crate::board::{Cell, Colour, MoveKind, MoveRule};
use crate::messages::{Message, messages};

/// One of the ways to make a move. A ring of jumps has two, and so has a marble that two grooves
/// bring to the same cell.
#[derive(Clone, Debug)]
pub(crate) struct Manner {
    /// What is done, in words.
    pub caption: Message,
    /// The first is that of the marble which the player handles.
    pub travels: Vec<Travel>,
    /// The first is the usual one.
    pub gestures: Vec<Gesture>,
}

/// The cells that one marble passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Travel {
    pub colour: Colour,
    /// Never empty.
    pub path: Vec<Cell>,
    pub enters: bool,
    pub leaves: bool,
    pub hops: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gesture {
    pub picks: Vec<Pick>,
    /// Whether it gives way when the same clicks complete a gesture that is no fallback.
    pub is_fallback: bool,
}

/// Some cells to point at, in any order: all that are needed, and at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pick {
    pub prompt: Prompt,
    pub needed: Vec<Cell>,
    pub optional: Vec<Cell>,
}

messages! {
    /// What to tell a player who has come to a pick.
    #[derive(Copy, Hash)]
    pub(crate) enum Prompt {
        Setup,
        Roll,
        RollToward,
        Place,
        TakeBack,
        Lift,
        LiftTo,
        Step,
        StepTo,
        Jump,
        JumpForced,
        JumpTo,
        JumpOn,
        Offer,
        Push,
        PushTo,
        PushOff,
        Shift,
        ShiftTo,
        Insert,
        InsertToward,
        Row,
        RowTo,
        Turn,
        TurnMarble,
        TurnTo,
        TurnCentre,
    }

    enum Caption {
        Roll { cell: Message },
        Place { cell: Message },
        Lift { from: Message, to: Message },
        Step { from: Message, to: Message },
        Jump { from: Message, to: Message },
        Chain { from: Message, stops: Message, to: Message },
        Offer { cell: Message },
        Push { from: Message, to: Message },
        PushOff { cell: Message },
        Insert { cell: Message },
        InsertToward { cell: Message, toward: Message },
        Sidestep { first: Message, last: Message, to: Message },
        TurnClockwise { centre: Message, steps: usize },
        TurnAnticlockwise { centre: Message, steps: usize },
        TurnHalfway { centre: Message },
        Takes { count: usize },
        TakesBack { cells: Message },
    }
}

impl State<'_> {
    /// The manners of each of the legal moves, in their order, unless there are more than `most`.
    pub(crate) fn manners(
        &self,
        legal: &[NamedMove],
        most: usize,
    ) -> Result<Vec<Vec<Manner>>, TooManyMoves> {
        let (board, position) = (self.board(), self.position());
        let hand = Hand::new(self);
        let effects = legal.iter().map(|named| position.effect(board, &named.played));
        let index_of: FxHashMap<u64, usize> = effects.zip(0..).collect();
        let mut manners = vec![Vec::new(); legal.len()];
        let mut seen = FxHashSet::default();
        let flow = generate::each_way(board, position, &mut |way| {
            let effect = position.effect(board, &way);
            let is_new = seen.insert((effect, way.kind, way.name.clone()));
            if is_new && let Some(&index) = index_of.get(&effect) {
                manners[index].extend(hand.manners(&way));
            }
            if seen.len() > most { Err(Stop::TooMany) } else { Ok(()) }
        });
        flow.map_err(|_| TooManyMoves)?;
        Ok(manners)
    }

    /// A legal move, made in the manner that its name tells.
    pub(crate) fn manner(&self, played: &Move) -> Option<Manner> {
        Hand::new(self).manners(played).into_iter().next()
    }
}

impl Gesture {
    fn usual(picks: impl IntoIterator<Item = Pick>) -> Self {
        Self { picks: picks.into_iter().collect(), is_fallback: false }
    }

    fn fallback(picks: impl IntoIterator<Item = Pick>) -> Self {
        Self { is_fallback: true, ..Self::usual(picks) }
    }
}

impl Prompt {
    fn at(self, cell: Cell) -> Pick {
        Pick { prompt: self, needed: vec![cell], optional: Vec::new() }
    }

    fn at_any(self, cells: impl IntoIterator<Item = Cell>) -> Pick {
        let mut optional: Vec<Cell> = cells.into_iter().collect();
        optional.dedup();
        Pick { prompt: self, needed: Vec::new(), optional }
    }

    /// A row's two ends say which it is, but a player may point at every marble of it.
    fn at_row(self, row: &[Cell]) -> Pick {
        match row {
            [first, middle @ .., last] => {
                Pick { prompt: self, needed: vec![*first, *last], optional: middle.to_vec() }
            }
            _ => Pick { prompt: self, needed: row.to_vec(), optional: Vec::new() },
        }
    }
}

impl Travel {
    fn straight(motion: &Motion) -> Self {
        let ends = [motion.from, motion.to].into_iter().filter_map(Spot::cell);
        Self::along(motion, ends.collect())
    }

    fn along(motion: &Motion, path: Vec<Cell>) -> Self {
        Self {
            colour: motion.colour,
            path,
            enters: motion.from.cell().is_none(),
            leaves: motion.to.cell().is_none(),
            hops: false,
        }
    }
}

/// Every marble goes straight to its end.
fn straight_travels(played: &Move) -> Vec<Travel> {
    let travels = played.motions.iter().map(Travel::straight);
    travels.filter(|travel| !travel.path.is_empty()).collect()
}

/// The first marble follows a path, and the others go straight.
fn travels_along(played: &Move, path: &[Cell], hops: bool) -> Vec<Travel> {
    let Some((first, others)) = played.motions.split_first() else { return Vec::new() };
    let first = Travel { hops, ..Travel::along(first, path.to_vec()) };
    [first].into_iter().chain(others.iter().map(Travel::straight)).collect()
}

/// The hand of the player to move.
struct Hand<'h> {
    mover: Mover<'h>,
    must_jump: bool,
}

impl<'h> Hand<'h> {
    fn new(state: &'h State) -> Self {
        let mover = Mover::new(state.board(), state.position());
        let must_jump = mover.must_jump() || state.position().turn.offered.is_some();
        Self { mover, must_jump }
    }

    fn name(&self, cell: Cell) -> Message {
        Message::verbatim(self.mover.board.grid().name(cell))
    }

    fn manners(&self, played: &Move) -> Vec<Manner> {
        let mut manner = match played.kind {
            MoveKind::Roll => return self.roll(played),
            MoveKind::Place => self.place(played),
            MoveKind::Lift => self.lift(played),
            MoveKind::Step => self.step(played),
            MoveKind::Jump if played.offer().is_some() => self.offer(played),
            MoveKind::Jump => self.jump(played),
            MoveKind::Push => self.push(played),
            MoveKind::Shift => self.shift(played),
            MoveKind::Insert => self.insert(played),
            MoveKind::Sidestep => self.sidestep(played),
            MoveKind::Turn => self.turn(played),
        };
        self.add_effects(played, &mut manner);
        vec![manner]
    }

    /// What any movement may bring with it: marbles taken, and marbles taken back.
    fn add_effects(&self, played: &Move, manner: &mut Manner) {
        let count = played.motions.iter().filter(|motion| motion.to == Spot::Taken).count();
        if count > 0 {
            manner.caption = manner.caption.clone().then(Caption::Takes { count });
        }
        let (_, back) = played.name.cells();
        if back.is_empty() {
            return;
        }
        let cells = Message::some_of(back.iter().map(|&cell| self.name(cell)));
        manner.caption = manner.caption.clone().then(Caption::TakesBack { cells });
        for gesture in &mut manner.gestures {
            let pick = Pick { prompt: Prompt::TakeBack, needed: back.to_vec(), optional: vec![] };
            gesture.picks.push(pick);
        }
    }

    /// Point at where the marble stops, or anywhere on its way. A manner for each groove.
    fn roll(&self, played: &Move) -> Vec<Manner> {
        let rest = played.name.first();
        let down = |path: &[Cell]| Manner {
            caption: Caption::Roll { cell: self.name(rest) }.into(),
            travels: travels_along(played, path, false),
            gestures: vec![
                Gesture::usual([Prompt::Roll.at(rest)]),
                Gesture::fallback([Prompt::RollToward.at_any(path.iter().copied())]),
            ],
        };
        let slopes = self.slopes_to(rest);
        if slopes.is_empty() { vec![down(&[rest])] } else { slopes.into_iter().map(down).collect() }
    }

    /// Each way that a marble can roll to rest on a cell, from the highest cell where it may be set.
    fn slopes_to(&self, rest: Cell) -> Vec<&'h [Cell]> {
        let Mover { board, position, seat } = self.mover;
        let rules = &board.player(seat).moves;
        let may_enter = |cell: &Cell| {
            rules.iter().any(|rule| matches!(rule, MoveRule::Roll { from } if from.contains(*cell)))
        };
        let grooves = board.design().grooves.iter();
        grooves
            .flat_map(|groove| groove.split(move |&cell| !position.is_empty(cell)))
            .filter(|stretch| stretch.last() == Some(&rest))
            .filter_map(|stretch| Some(&stretch[stretch.iter().position(may_enter)?..]))
            .collect()
    }

    fn place(&self, played: &Move) -> Manner {
        let cell = played.name.first();
        let prompt = if self.mover.position.turn.in_setup { Prompt::Setup } else { Prompt::Place };
        Manner {
            caption: Caption::Place { cell: self.name(cell) }.into(),
            travels: travels_along(played, &[cell], false),
            gestures: vec![Gesture::usual([prompt.at(cell)])],
        }
    }

    fn lift(&self, played: &Move) -> Manner {
        let (from, to) = ends(played);
        Manner {
            caption: Caption::Lift { from: self.name(from), to: self.name(to) }.into(),
            travels: travels_along(played, &[from, to], true),
            gestures: vec![Gesture::usual([Prompt::Lift.at(from), Prompt::LiftTo.at(to)])],
        }
    }

    fn step(&self, played: &Move) -> Manner {
        let (from, to) = ends(played);
        Manner {
            caption: Caption::Step { from: self.name(from), to: self.name(to) }.into(),
            travels: straight_travels(played),
            gestures: vec![Gesture::usual([Prompt::Step.at(from), Prompt::StepTo.at(to)])],
        }
    }

    /// Point at the marble, and then at each landing, or only at the last.
    fn jump(&self, played: &Move) -> Manner {
        let (path, _) = played.name.cells();
        let (start, end) = ends(played);
        let take_up = if self.must_jump { Prompt::JumpForced } else { Prompt::Jump };
        let prompts = [take_up, Prompt::JumpTo].into_iter().chain(repeat(Prompt::JumpOn));
        let mut gestures = vec![Gesture::usual(prompts.zip(path).map(|(ask, &at)| ask.at(at)))];
        let (from, to) = (self.name(start), self.name(end));
        let caption = match path {
            [_, stops @ .., _] if !stops.is_empty() => {
                // Pointing at a marble again puts it down, so a round trip has no short cut.
                if start != end {
                    gestures.push(Gesture::fallback([take_up.at(start), Prompt::JumpTo.at(end)]));
                }
                let stops = Message::some_of(stops.iter().map(|&cell| self.name(cell)));
                Caption::Chain { from, stops, to }
            }
            _ => Caption::Jump { from, to },
        };
        Manner { caption: caption.into(), travels: travels_along(played, path, true), gestures }
    }

    fn offer(&self, played: &Move) -> Manner {
        let cell = played.name.first();
        Manner {
            caption: Caption::Offer { cell: self.name(cell) }.into(),
            travels: straight_travels(played),
            gestures: vec![Gesture::usual([Prompt::Offer.at(cell)])],
        }
    }

    /// Point at the rear marble, and then at where it goes or at where the front goes. A player who
    /// picks up whole rows for a sidestep may pick them up for a push as well.
    fn push(&self, played: &Move) -> Manner {
        let run = self.run(played);
        let own = run.iter().take_while(|&&cell| self.mover.owns(cell)).count();
        let row = &run[..own];
        let mut manner = self.drive(played, Prompt::Push, Prompt::PushTo);
        let fronts = row.last().into_iter().chain(run.last());
        let ahead = fronts.map(|&front| played.follow(front).unwrap_or(front));
        let ahead: Vec<Cell> = ahead.filter(|cell| !row.contains(cell)).collect();
        if run.len() < 2 || ahead.is_empty() {
            return manner;
        }
        let rear = Prompt::Push.at(played.name.first());
        manner.gestures.push(Gesture::fallback([rear, Prompt::PushTo.at_any(ahead.clone())]));
        if own > 1 && self.mover.board.player(self.mover.seat).has_move(MoveKind::Sidestep) {
            let picks = [Prompt::Row.at_row(row), Prompt::RowTo.at_any(ahead)];
            manner.gestures.push(Gesture::usual(picks));
        }
        manner
    }

    /// The run moves as one, so any marble of it may be taken to its own new cell or to the front's.
    fn shift(&self, played: &Move) -> Manner {
        let run = self.run(played);
        let mut manner = self.drive(played, Prompt::Shift, Prompt::ShiftTo);
        let ahead = run.last().and_then(|&front| played.follow(front));
        for &marble in &run {
            let ends = played.follow(marble).into_iter().chain(ahead).filter(|&end| end != marble);
            let toward = Prompt::ShiftTo.at_any(ends);
            if !toward.optional.is_empty() {
                manner.gestures.push(Gesture::fallback([Prompt::Shift.at(marble), toward]));
            }
        }
        manner
    }

    /// A push or shift by its rear marble. One that leaves the board is pointed at twice.
    fn drive(&self, played: &Move, take_up: Prompt, set_down: Prompt) -> Manner {
        let rear = played.name.first();
        let (caption, second) = match played.follow(rear) {
            Some(to) => {
                (Caption::Push { from: self.name(rear), to: self.name(to) }, set_down.at(to))
            }
            None => (Caption::PushOff { cell: self.name(rear) }, Prompt::PushOff.at(rear)),
        };
        Manner {
            caption: caption.into(),
            travels: straight_travels(played),
            gestures: vec![Gesture::usual([take_up.at(rear), second])],
        }
    }

    /// The marbles that a push or shift sets off with, from the rear.
    fn run(&self, played: &Move) -> Vec<Cell> {
        let grid = self.mover.board.grid();
        let rear = played.name.first();
        let is_followed =
            |link: &&_| matches!(played.name.form, Form::Run(way, _) if way == Way::of(link));
        let link = grid.links(rear).iter().find(is_followed);
        let line = [rear].into_iter().chain(link.into_iter().flat_map(|link| grid.ray(link)));
        line.take_while(|&cell| !self.mover.position.is_empty(cell)).collect()
    }

    /// Point at the way in, and where two lines begin there, at the next cell of one.
    fn insert(&self, played: &Move) -> Manner {
        let entry = played.name.first();
        let cell = self.name(entry);
        let mut gestures = vec![Gesture::usual([Prompt::Insert.at(entry)])];
        let caption = match played.follow(entry).filter(|&next| next != entry) {
            Some(next) => {
                let picks = [Prompt::Insert.at(entry), Prompt::InsertToward.at(next)];
                gestures.push(Gesture::usual(picks));
                Caption::InsertToward { cell, toward: self.name(next) }
            }
            None => Caption::Insert { cell },
        };
        Manner { caption: caption.into(), travels: straight_travels(played), gestures }
    }

    /// Point at the row, and then at any cell that it moves to.
    fn sidestep(&self, played: &Move) -> Manner {
        let row: Vec<Cell> = played.motions.iter().filter_map(|step| step.from.cell()).collect();
        let beside = row.iter().filter_map(|&cell| played.follow(cell));
        let (first, last) = ends(played);
        let to = self.name(played.follow(first).unwrap_or(first));
        let picks = [Prompt::Row.at_row(&row), Prompt::RowTo.at_any(beside)];
        Manner {
            caption: Caption::Sidestep { first: self.name(first), last: self.name(last), to }
                .into(),
            travels: straight_travels(played),
            gestures: vec![Gesture::usual(picks)],
        }
    }

    /// Point at the centre, at a marble of the ring and at where it goes. The centre may also come
    /// last, and then only if two rings would do.
    fn turn(&self, played: &Move) -> Manner {
        let centre = played.name.first();
        let rings = &self.mover.board.tables().rings;
        let ring = rings.iter().find(|(middle, _)| *middle == centre).map(|(_, ring)| ring);
        let mut ring = ring.cloned().unwrap_or_default();
        let clockwise = if let Form::Turn(steps) = played.name.form { steps.into() } else { 0 };
        let anticlockwise = ring.len().saturating_sub(clockwise);
        let name = self.name(centre);
        let caption = match clockwise.cmp(&anticlockwise) {
            Ordering::Less => Caption::TurnClockwise { centre: name, steps: clockwise },
            Ordering::Equal => Caption::TurnHalfway { centre: name },
            Ordering::Greater => {
                ring.reverse();
                Caption::TurnAnticlockwise { centre: name, steps: anticlockwise }
            }
        };
        let mut manner = Manner { caption: caption.into(), travels: vec![], gestures: vec![] };
        for motion in &played.motions {
            let (Spot::Cell(from), Spot::Cell(to)) = (motion.from, motion.to) else { continue };
            let round = ring.iter().chain(&ring).copied().skip_while(|&cell| cell != from);
            let path = round.take(clockwise.min(anticlockwise) + 1).collect();
            manner.travels.push(Travel::along(motion, path));
            let carry = || [Prompt::TurnMarble.at(from), Prompt::TurnTo.at(to)].into_iter();
            manner.gestures.extend([
                Gesture::usual([Prompt::Turn.at(centre)].into_iter().chain(carry())),
                Gesture::fallback(carry()),
                Gesture::fallback(carry().chain([Prompt::TurnCentre.at(centre)])),
            ]);
        }
        manner
    }
}

/// The first and the last cell of a move's path.
fn ends(played: &Move) -> (Cell, Cell) {
    let first = played.name.first();
    (first, played.name.cells().0.last().copied().unwrap_or(first))
}
