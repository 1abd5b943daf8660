//! `move jump`, with chains and offers. An action is one jump, from its cell along its bearing.

use std::ops::ControlFlow::Continue;

use super::{Footprint, Mechanics};
use crate::board::{
    Bits, Board, Cell, Colour, Colours, Feature, Grid, Jump, Link, MoveKind, MoveRule, Traits, mix,
};
use crate::engine::action::{Action, Deed};
use crate::engine::gesture::{
    Caption, Gesture, Hand, Manner, Prompt, ends, straight_travels, travels_along,
};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::{Mover, bearings};
use crate::engine::moves::{Motion, Move, Spot, Traces};
use crate::engine::notation::{Form, Name};
use crate::engine::position::Position;
use crate::engine::refusal::{Illegal, Judge, Refusal};
use crate::messages::{Message, messages};

messages! {
    enum JumpRefusal {
        NoChains,
        Direction { directions: Message },
        NotTwoAway { from: Message, to: Message },
        NothingToJump { cell: Message },
        NotOver { cell: Message, colour: Message },
        Tired { cell: Message },
        GoOn { cell: Message },
        Longest { moves: Message },
        NotNow,
        UselessOffer { cell: Message },
        NoOfferNow,
    }
}

/// The cell that an action jumps over, and the one that it lands on.
#[inline(always)]
fn course(grid: &Grid, action: Action) -> (Cell, Cell) {
    let link = grid.link(action.cell, action.bearing);
    link.and_then(|link| link.next.zip(link.beyond)).unwrap_or((action.cell, action.cell))
}

#[inline(always)]
fn hop(mover: &Mover, from: Cell, over: Cell, landing: Cell) -> [Motion; 2] {
    [
        Motion::between(from, landing, mover.piece(from)),
        Motion::new(Spot::Cell(over), Spot::Taken, mover.piece(over)),
    ]
}

impl Jump {
    /// The marble that `fresh` keeps from beginning a jump.
    #[inline(always)]
    fn tired(&self, mover: &Mover) -> Option<Cell> {
        if self.fresh { mover.position.turn.jumpers[mover.seat.index()] } else { None }
    }

    #[inline(always)]
    fn jumpers<const N: usize>(&self, mover: &Mover, rule: &MoveRule) -> Bits<N> {
        mover.movable(rule) & !self.tired(mover).map_or(Bits::NONE, Bits::only)
    }

    #[inline(always)]
    fn is_open(&self, position: &Position, link: &Link) -> bool {
        let (Some(over), Some(landing)) = (link.next, link.beyond) else { return false };
        // One branch that is seldom taken is guessed better than three.
        self.directions.contains(link.heading)
            & self.over.holds(position.at(over))
            & position.is_empty(landing)
    }

    fn can_go_on(&self, mover: &Mover, here: Cell) -> bool {
        mover.board.grid().links(here).iter().any(|link| self.is_open(mover.position, link))
    }

    /// The jumps of a rule without chains, and its offers.
    #[inline(always)]
    fn list_singles<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let mover = lister.mover();
        let jumpers: Bits<N> = self.jumpers(&mover, rule);
        let empty = mover.empty();
        let turn = &mover.position.turn;
        let may_offer = self.offer && turn.may_offer;
        let prey = mover.position.bits_of(self.over) & turn.offered.map_or(!Bits::NONE, Bits::only);
        let mut able = Bits::NONE;
        for bearing in bearings(lister.board, self.directions) {
            let cells = jumpers & bearing.before.of(prey & bearing.before.of(empty));
            lister.allow(action.along(bearing), cells)?;
            able = able | cells;
        }
        if may_offer && !able.is_empty() {
            lister.allow(Action::new(Deed::Offer), offers(&lister.mover()))?;
        }
        Continue(())
    }

    fn list_chains<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let mover = lister.mover();
        let prey: Bits<N> = mover.position.bits_of(self.over);
        let empty = mover.empty();
        let able = bearings(lister.board, self.directions)
            .map(|bearing| bearing.before.of(prey & bearing.before.of(empty)))
            .fold(Bits::NONE, |all, more| all | more);
        let starts = able & self.jumpers(&mover, rule);
        if starts.is_empty() {
            return Continue(());
        }
        let owed = mover.position.turn.offered;
        if lister.board.tables().is_simple && !self.longest && owed.is_none() {
            return self.list_on_lattice(lister, action, starts, able);
        }
        let mut chains = Chains { rule: self, action, least: 1, is_measuring: false };
        if self.longest && !lister.wants_any() {
            chains.is_measuring = true;
            chains.follow_all(lister, starts, owed)?;
            chains.is_measuring = false;
        }
        chains.follow_all(lister, starts, owed)
    }

    /// Most chains are one jump, and on a lattice those need not be tried out. No jump from the
    /// landing ends on a cell that the first has emptied, so it must be `able` to jump already.
    #[inline(always)]
    fn list_on_lattice<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        action: Action,
        starts: Bits<N>,
        able: Bits<N>,
    ) -> Flow {
        let mut chains = Chains { rule: self, action, least: 1, is_measuring: false };
        lister.begin_chains();
        for start in starts.cells() {
            for link in lister.board.grid().links(start) {
                if !self.is_open(lister.mover().position, link) {
                    continue;
                }
                let here = link.beyond.unwrap_or(start);
                let first = Action { cell: start, bearing: link.bearing, ..action };
                if able.contains(here) {
                    let flight = Flight { start, here, jumps: 1, owed: None };
                    lister.after(first, |lister| chains.follow(lister, flight))?;
                } else {
                    lister.allow_one(first)?;
                }
            }
        }
        Continue(())
    }

    /// Makes the jumps of a path on a position, as far as they are possible. Gives their bearings.
    fn replay(&self, board: &Board, position: &mut Position, path: &[Cell]) -> Vec<u32> {
        let mut bearings = Vec::new();
        for pair in path.windows(2) {
            let leads_there =
                |link: &&Link| link.beyond == Some(pair[1]) && self.is_open(position, link);
            let Some(link) = board.grid().links(pair[0]).iter().find(leads_there) else { break };
            let Some(over) = link.next else { break };
            let motions = hop(&Mover::new(board, position), pair[0], over, pair[1]);
            position.apply(board, position.turn.to_move, &motions);
            bearings.push(link.bearing);
        }
        bearings
    }

    /// The actions of a whole chain through these cells, if the marble can make one.
    pub(in crate::engine) fn chain_through(
        &self,
        mover: &Mover,
        action: Action,
        path: &[Cell],
    ) -> Option<Vec<Action>> {
        let (&last, starts) = path.split_last()?;
        if !self.chain || !mover.owns(path[0]) {
            return None;
        }
        let mut position = mover.position.clone();
        let bearings = self.replay(mover.board, &mut position, path);
        if bearings.len() < starts.len()
            || self.can_go_on(&Mover::new(mover.board, &position), last)
        {
            return None;
        }
        let jumps = starts.iter().zip(bearings);
        Some(jumps.map(|(&cell, bearing)| Action { cell, bearing, ..action }).collect())
    }

    fn refuse_path(&self, judge: &Judge, rule: &MoveRule, path: &[Cell]) -> Refusal {
        if let Some(reason) = judge.not_own(path[0]) {
            return Refusal::at(0, reason);
        }
        if path.len() > 2 && !self.chain {
            return Refusal::at(2, JumpRefusal::NoChains);
        }
        let board = judge.mover.board;
        let mut position = judge.mover.position.clone();
        let done = self.replay(board, &mut position, path).len();
        let here = path[done];
        if let Some(&target) = path.get(done + 1) {
            return self.refuse_hop(judge, &position, [here, target], 4 * done);
        }
        let reason = if self.tired(&judge.mover) == Some(path[0]) {
            JumpRefusal::Tired { cell: judge.cell(path[0]) }
        } else if self.chain && self.can_go_on(&Mover::new(board, &position), here) {
            JumpRefusal::GoOn { cell: judge.cell(here) }
        } else if self.longest && (rule.is_compulsory() || !judge.is_forced) {
            JumpRefusal::Longest {
                moves: judge.choices(|other| other.played.kind == MoveKind::Jump),
            }
        } else {
            return Refusal::otherwise(JumpRefusal::NotNow);
        };
        Refusal::at(4 * path.len(), reason)
    }

    /// For a jump that is not possible in `position`, which the jumps before it have led to.
    fn refuse_hop(
        &self,
        judge: &Judge,
        position: &Position,
        [here, target]: [Cell; 2],
        progress: usize,
    ) -> Refusal {
        let board = judge.mover.board;
        let over = |directions| {
            let mut links = board.grid().links_in(here, directions);
            links.find(|link| link.beyond == Some(target))?.next
        };
        let Some(over) = over(self.directions) else {
            return if over(board.grid().tiling().any()).is_some() {
                let directions = judge.directions(self.directions);
                Refusal::at(progress + 2, JumpRefusal::Direction { directions })
            } else {
                let reason =
                    JumpRefusal::NotTwoAway { from: judge.cell(here), to: judge.cell(target) };
                Refusal::at(progress + 1, reason)
            };
        };
        let cell = judge.cell(over);
        let reason: Message = match position.at(over) {
            None => JumpRefusal::NothingToJump { cell }.into(),
            Some(colour) if !self.over.contains(colour) => {
                JumpRefusal::NotOver { cell, colour: board.colour_word(colour) }.into()
            }
            Some(_) => Illegal::Filled { cell: judge.cell(target) }.into(),
        };
        Refusal::at(progress + 2, reason)
    }
}

/// A walk through all the chains of one rule.
struct Chains<'c> {
    rule: &'c Jump,
    action: Action,
    /// The jumps that a chain needs.
    least: usize,
    /// Whether this walk only looks for the longest.
    is_measuring: bool,
}

/// A marble part of the way through its jumps.
#[derive(Clone, Copy)]
struct Flight {
    start: Cell,
    here: Cell,
    jumps: usize,
    /// The offered marble, until it has been taken.
    owed: Option<Cell>,
}

impl Chains<'_> {
    fn follow_all<const N: usize>(
        &mut self,
        lister: &mut Lister<N>,
        starts: Bits<N>,
        owed: Option<Cell>,
    ) -> Flow {
        lister.begin_chains();
        let flight = |start| Flight { start, here: start, jumps: 0, owed };
        starts.cells().try_for_each(|start| self.follow(lister, flight(start)))
    }

    fn follow<const N: usize>(&mut self, lister: &mut Lister<N>, flight: Flight) -> Flow {
        /// Long chains take the same marbles in many orders; short ones are not worth remembering.
        const REMEMBERED_FROM: usize = 8;
        if flight.jumps >= REMEMBERED_FROM {
            let ends = mix(!((flight.start.index() << 16 | flight.here.index()) as u64));
            if !lister.is_unexplored(ends)? {
                return Continue(());
            }
        }
        let mut is_over = true;
        for link in lister.board.grid().links(flight.here) {
            if !self.rule.is_open(lister.mover().position, link) {
                continue;
            }
            is_over = false;
            let onward = Flight {
                start: flight.start,
                here: link.beyond.unwrap_or(flight.here),
                jumps: flight.jumps + 1,
                owed: flight.owed.filter(|&cell| link.next != Some(cell)),
            };
            let action = Action { cell: flight.here, bearing: link.bearing, ..self.action };
            lister.after(action, |lister| self.follow(lister, onward))?;
        }
        if !is_over || flight.owed.is_some() || flight.jumps < self.least {
            return Continue(());
        }
        if self.is_measuring {
            self.least = flight.jumps;
            return Continue(());
        }
        lister.end_turn()
    }
}

/// The empty cells on which an opponent could jump a marble of the mover's.
fn offers<const N: usize>(mover: &Mover) -> Bits<N> {
    let empty: Bits<N> = mover.empty();
    let mut cells = Bits::NONE;
    for seat in mover.board.enemies(mover.seat).iter() {
        let opponent = Mover { seat, ..*mover };
        for rule in &mover.board.player(seat).moves {
            let Some(jump) = rule.as_jump().filter(|jump| jump.over.contains(mover.seat)) else {
                continue;
            };
            let jumpers = jump.jumpers(&opponent, rule);
            for bearing in bearings(mover.board, jump.directions) {
                cells = cells | bearing.after.of(jumpers) & bearing.before.of(empty);
            }
        }
    }
    cells & empty
}

pub(in crate::engine) fn offer_motion(mover: &Mover, action: Action) -> Motion {
    Motion::new(Spot::Box, Spot::Cell(action.cell), mover.plain_piece())
}

fn refuse_offer(judge: &Judge) -> Refusal {
    let cell = judge.name.first();
    if !judge.mover.position.turn.may_offer {
        Refusal::at(1, JumpRefusal::NoOfferNow)
    } else if let Some(reason) = judge.filled(cell) {
        Refusal::at(1, reason)
    } else {
        Refusal::at(1, JumpRefusal::UselessOffer { cell: judge.cell(cell) })
    }
}

impl Mechanics for Jump {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self { over, chain, longest, fresh, offer, directions: _ } = *self;
        traits.note(Feature::Chain, chain);
        traits.note(Feature::Longest, longest);
        traits.note(Feature::Fresh, fresh);
        traits.note(Feature::Offer, offer);
        traits.prey = traits.prey.union(over);
        traits.strikes = true;
        traits.offers |= offer;
        traits.has_fresh |= fresh;
        traits.rearranges = true;
        traits.moves_without_adding = true;
        traits.moves_without_taking |= offer;
    }

    fn footprint(&self, _: Colour, is_simple: bool) -> Footprint {
        if self.chain {
            return Footprint { shapes: Footprint::LEAPS, is_distinct: true };
        }
        let offers = if self.offer { Footprint::ADDS } else { 0 };
        Footprint { shapes: Footprint::LEAPS | offers, is_distinct: is_simple }
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let action = action.capturing(true);
        if self.chain {
            self.list_chains(lister, rule, action)
        } else {
            self.list_singles(lister, rule, action)
        }
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, action: Action, motions: &mut Vec<Motion>) {
        let (over, landing) = course(mover.board.grid(), action);
        motions.extend_from_slice(&hop(mover, action.cell, over, landing));
    }

    #[inline(always)]
    fn traces(&self, _: &Mover, _: Action, motions: &[Motion]) -> Traces {
        Traces { landing: motions[0].to.cell(), ..Traces::default() }
    }

    fn name(&self, grid: &Grid, actions: &[Action]) -> Name {
        let landings = actions.iter().map(|&action| course(grid, action).1);
        Name::collected([actions[0].cell].into_iter().chain(landings))
    }

    fn manners(&self, hand: &Hand, played: &Move) -> Vec<Manner> {
        let is_offer = played.name.form == Form::Offer;
        vec![if is_offer { offer_by_hand(hand, played) } else { jump_by_hand(hand, played) }]
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        if judge.name.form == Form::Offer && self.offer {
            return Some(refuse_offer(judge));
        }
        let path = judge.name.plain_path().filter(|path| path.len() >= 2)?;
        Some(self.refuse_path(judge, rule, path))
    }
}

/// Point at the marble, and then at each landing, or only at the last.
fn jump_by_hand(hand: &Hand, played: &Move) -> Manner {
    let path = played.name.path();
    let (start, end) = ends(played);
    let take_up = if hand.is_forced { Prompt::JumpForced } else { Prompt::Jump };
    let prompts = [take_up, Prompt::JumpTo].into_iter().chain(std::iter::repeat(Prompt::JumpOn));
    let mut gestures = vec![Gesture::usual(prompts.zip(path).map(|(ask, &at)| ask.at(at)))];
    let from = hand.name(start);
    let to = hand.name(end);
    let caption = match path {
        [_, stops @ .., _] if !stops.is_empty() => {
            // Pointing at a marble again puts it down, so a round trip has no short cut.
            if start != end {
                gestures.push(Gesture::fallback([take_up.at(start), Prompt::JumpTo.at(end)]));
            }
            let stops = Message::some_of(stops.iter().map(|&cell| hand.name(cell)));
            Caption::Chain { from, stops, to }
        }
        _ => Caption::Jump { from, to },
    };
    Manner { caption: caption.into(), travels: travels_along(played, path, true), gestures }
}

fn offer_by_hand(hand: &Hand, played: &Move) -> Manner {
    let cell = played.name.first();
    Manner {
        caption: Caption::Offer { cell: hand.name(cell) }.into(),
        travels: straight_travels(played),
        gestures: vec![Gesture::usual([Prompt::Offer.at(cell)])],
    }
}
