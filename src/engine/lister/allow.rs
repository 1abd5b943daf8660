//! How a movement or an effect says which of its actions are possible.

use std::ops::ControlFlow::{Break, Continue};

use super::{Flow, Lister, Stop};
use crate::board::{Bearing, Bits, Cell, Directions};
use crate::engine::action::{Action, Deed};
use crate::engine::effects::{self, Forecast};
use crate::engine::mover::bearings;
use crate::engine::moves::Motion;
use crate::engine::perform::add_motions;

impl<const N: usize> Lister<'_, N> {
    /// An action of the part in hand.
    #[inline(always)]
    pub fn choice(&self, deed: Deed) -> Action {
        Action { part: self.task.part, ..Action::new(deed) }
    }

    /// Allows an action at each of some cells, as the end of a movement. No effect may leave a
    /// choice after it, or forbid it.
    #[inline(always)]
    pub fn allow(&mut self, action: Action, cells: Bits<N>) -> Flow {
        if self.task.is_tried {
            return self.try_out(action, cells);
        }
        self.allow_new(action, cells)
    }

    pub fn allow_one(&mut self, action: Action) -> Flow {
        if self.task.is_tried {
            return self.after(action, Self::conclude);
        }
        self.list.push_one(self.stem, action);
        self.check_room()
    }

    /// [`Self::allow`] whatever the effects, at a much higher price.
    #[inline(never)]
    pub fn try_out(&mut self, action: Action, cells: Bits<N>) -> Flow {
        cells.cells().try_for_each(|cell| self.after(action.at(cell), Self::conclude))
    }

    /// [`Self::allow`] for an action whose marble arrives on its cell.
    #[inline(always)]
    pub fn allow_arrivals(
        &mut self,
        action: Action,
        cells: Bits<N>,
        forecast: &Option<Forecast<N>>,
    ) -> Flow {
        match forecast {
            None => self.allow(action, cells),
            Some(forecast) => self.allow_forecast(action, cells, forecast),
        }
    }

    #[inline(always)]
    fn allow_forecast(&mut self, action: Action, cells: Bits<N>, forecast: &Forecast<N>) -> Flow {
        let cells = cells & forecast.possible;
        let calm = cells & !forecast.eventful;
        self.allow(action, calm & !forecast.taking)?;
        if calm.meets(forecast.taking) {
            self.allow(action.capturing(true), calm & forecast.taking)?;
        }
        if !cells.meets(forecast.eventful) {
            return Continue(());
        }
        effects::list_eventful(self, action, cells & forecast.eventful)
    }

    /// Whether the part in hand ends the turn, with no test and a result that no other has.
    #[inline(always)]
    pub fn ends_unjudged(&self) -> bool {
        self.task.ends_freely && !self.task.is_tried
    }

    /// The motion that an action would make, if it has just one.
    #[inline(always)]
    pub fn only_motion(&mut self, action: Action) -> Option<Motion> {
        let first = self.list.motions.len();
        add_motions(self.board, self.position, action, &mut self.list.motions);
        let only = Some(self.list.motions[first]).filter(|_| self.list.motions.len() == first + 1);
        self.list.motions.truncate(first);
        only
    }

    /// [`Self::allow_arrivals`] on each bearing in some directions.
    #[inline(always)]
    pub fn allow_along(
        &mut self,
        action: Action,
        directions: Directions,
        forecast: &Option<Forecast<N>>,
        mut cells: impl FnMut(&Bearing) -> Bits<N>,
    ) -> Flow {
        if self.task.is_tried || self.order.wants_any || forecast.is_some() {
            for bearing in bearings(self.board, directions) {
                self.allow_arrivals(action.along(bearing), cells(bearing), forecast)?;
            }
            return Continue(());
        }
        for bearing in bearings(self.board, directions) {
            self.list.push(self.stem, action.along(bearing), cells(bearing));
        }
        self.check_room()
    }

    /// Allows a choice at each of some cells as the end of a part, unless another turn has its
    /// result. It must capture nothing, and `change` is as for [`Self::is_new_change`].
    #[inline(always)]
    pub fn allow_changes(
        &mut self,
        action: Action,
        cells: Bits<N>,
        change: impl Fn(&Self, Cell) -> u64,
    ) -> Flow {
        if !self.compares_changes() {
            return cells.cells().try_for_each(|cell| self.after(action.at(cell), Self::end_part));
        }
        let mut new = Bits::NONE;
        for cell in cells.cells() {
            new.insert_if(self.is_new_change(change(self, cell)), cell);
        }
        self.allow_new(action, new)
    }

    /// Whether what an action does to the marbles is all that need be known of it.
    #[inline(always)]
    pub fn compares_changes(&self) -> bool {
        self.task.ends_freely && !self.board.tables().has_fresh
    }

    /// Whether no turn has yet made a change, which is a sum of [`Self::change`] over motions.
    #[inline(always)]
    pub fn is_new_change(&mut self, change: u64) -> bool {
        let result = self.position.contents_key().wrapping_add(self.unmade).wrapping_add(change);
        !self.order.merges || self.list.results.insert(result)
    }

    /// Allows an action at each of some cells, whose results have been found new.
    #[inline(always)]
    pub fn allow_new(&mut self, action: Action, cells: Bits<N>) -> Flow {
        self.list.push(self.stem, action, cells);
        self.check_room()
    }

    #[inline(always)]
    pub fn change(&self, motion: Motion) -> u64 {
        self.position.change(self.board, &motion)
    }

    #[inline(always)]
    pub(super) fn check_room(&self) -> Flow {
        if self.list.len() > self.order.room { Break(Stop::Full) } else { Continue(()) }
    }
}
