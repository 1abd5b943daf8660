//! A turn that a person enters part by part, so that the whole turns need never be listed.

use rustc_hash::FxHashSet;

use super::gesture::Manner;
use super::lister::Order;
use super::manners;
use super::mover::Mover;
use super::moves::{Move, NamedMove};
use super::notation::{Name, THEN};
use super::position::Position;
use super::reader::{Misread, Reader};
use super::state::State;
use super::turn_list::TooManyMoves;
use super::ways;
use crate::messages::Message;
use crate::text;

#[derive(Clone, Debug)]
pub(crate) struct Draft<'b> {
    start: State<'b>,
    /// The states that the parts so far lead to, one for each statement that may begin with them.
    /// They have the same marbles. Those that are in mid-turn come first, and there is at least one.
    branches: Vec<State<'b>>,
    parts: Vec<NamedMove>,
}

/// Visits each way to make the next part after which the turn can be finished, with the state that
/// it leads to. `wanted` spares that trial for the others.
pub(super) fn each_part<'b>(
    state: &State<'b>,
    route: Option<&Name>,
    wanted: impl Fn(&Move) -> bool,
    mut visit: impl FnMut(Move, &State<'b>),
) -> Result<(), TooManyMoves> {
    let mut next = state.clone();
    let order = Order { route: route.and_then(Name::as_path), ..Order::PARTS };
    ways::each(state.board(), state.position(), order, |way| {
        if wanted(&way.played) && next.play_actions(way.actions, way.owed) {
            visit(way.played, &next);
            next.undo();
        }
    })
}

impl<'b> Draft<'b> {
    pub fn new(state: &State<'b>) -> Self {
        Self { start: state.clone(), branches: vec![state.clone()], parts: Vec::new() }
    }

    /// From the text of some first parts, or of none.
    pub fn resume(state: &State<'b>, written: &str) -> Result<Self, Message> {
        let mut draft = Self::new(state);
        let folded = text::fold(written.trim());
        for part in folded.split(THEN).filter(|_| !folded.is_empty()) {
            let named = draft.read(part).map_err(|reason| match draft.can_go_on() {
                true if !draft.parts.is_empty() => {
                    Misread::InPart { after: draft.text(), reason }.into()
                }
                _ => reason,
            })?;
            draft.add(&named);
        }
        Ok(draft)
    }

    /// With the parts so far made.
    pub fn position(&self) -> &Position {
        self.branches[0].position()
    }

    /// The states that the parts so far may lead to, for a search to go on from.
    pub fn branches(&self) -> &[State<'b>] {
        &self.branches
    }

    pub fn parts(&self) -> &[NamedMove] {
        &self.parts
    }

    pub fn text(&self) -> String {
        self.parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join(THEN)
    }

    /// Whether the turn may end here.
    pub fn is_whole(&self) -> bool {
        self.finished().is_some()
    }

    pub fn can_go_on(&self) -> bool {
        self.open().next().is_some()
    }

    fn finished(&self) -> Option<&State<'b>> {
        self.branches.iter().find(|branch| !self.parts.is_empty() && !branch.is_mid_turn())
    }

    fn open(&self) -> impl Iterator<Item = &State<'b>> {
        let is_open = |branch: &&State| match self.parts[..] {
            [] => branch.ending().is_none(),
            _ => branch.is_mid_turn(),
        };
        self.branches.iter().filter(is_open)
    }

    fn result(&self, played: &Move) -> u64 {
        self.position().result_key(self.start.board(), played)
    }

    /// Every way to make the next part, or with a `route` at least those that are written like it.
    pub(super) fn ways(&self, route: Option<&Name>) -> Result<Vec<Move>, TooManyMoves> {
        let mut ways = Vec::new();
        for branch in self.open() {
            each_part(branch, route, |_| true, |played, _| ways.push(played))?;
        }
        Ok(ways)
    }

    /// The next parts after which the turn can be finished, one for each result.
    pub fn options(&self) -> Result<Vec<NamedMove>, TooManyMoves> {
        let mut ways = self.ways(None)?;
        let mut results = FxHashSet::default();
        ways.retain(|played| results.insert(self.result(played)));
        Ok(self.start.named(ways))
    }

    /// [`State::manners`] for the options.
    pub fn manners(
        &self,
        options: &[NamedMove],
        most: usize,
    ) -> Result<Vec<Vec<Manner>>, TooManyMoves> {
        let mut sorter = manners::Sorter::new(&self.branches[0], options, most);
        for branch in self.open() {
            let hand = manners::hand(branch.board(), branch.position());
            each_part(
                branch,
                None,
                |_| true,
                |played, _| sorter.add(&played, || manners::of_part(&hand, &played)),
            )?;
        }
        sorter.finish()
    }

    /// The option that a player means, or why there is none.
    pub fn read(&self, written: &str) -> Result<NamedMove, Message> {
        if self.start.ending().is_some() {
            return Err(Misread::GameOver.into());
        }
        let movers: Vec<Mover> =
            self.open().map(|it| Mover::new(it.board(), it.position())).collect();
        if movers.is_empty() {
            return Err(Misread::TurnOver { turn: self.text() }.into());
        }
        let other_way = |name: &Name| {
            let mut ways = [None, Some(name)].into_iter().filter_map(|route| self.ways(route).ok());
            ways.find_map(|ways| ways.into_iter().find(|way| way.name == *name))
        };
        let reader = Reader { movers: &movers, legal: &self.options()?, other_way: &other_way };
        reader.read(&text::fold(written.trim()))
    }

    /// Makes one of the options.
    pub fn add(&mut self, option: &NamedMove) {
        let wanted = self.result(&option.played);
        let mut hashes = FxHashSet::default();
        let mut branches = Vec::new();
        for branch in self.open() {
            let keep = |_, next: &State<'b>| {
                if hashes.insert(next.hash()) {
                    branches.push(next.clone());
                }
            };
            // An option comes from the same listing, which therefore fits.
            each_part(branch, None, |played| self.result(played) == wanted, keep).ok();
        }
        if !branches.is_empty() {
            branches.sort_by_key(|branch| !branch.is_mid_turn());
            self.branches = branches;
            self.parts.push(option.clone());
        }
    }

    /// The whole turn under its listed name, if it may end here.
    pub fn finish(&self) -> Option<NamedMove> {
        self.start.name_move(self.finished()?.last_move(&self.start)?).ok()
    }
}
