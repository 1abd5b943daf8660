//! Cells, directions, marbles and conditions, as they are told to one player.

use super::area::Area;
use super::clause::Feat;
use super::course::Course;
use super::marks::{own_regions, shapes};
use super::sides::Sides;
use super::whose::Whose;
use crate::board::{Board, CellSet, Colour, Condition, Directions, Marbles, Pattern, Piece};

#[derive(Clone, Copy)]
pub(super) struct Viewpoint<'v> {
    pub board: &'v Board,
    pub sides: &'v Sides,
    pub seat: Colour,
}

impl Viewpoint<'_> {
    pub fn whose(self, marbles: Marbles) -> Whose {
        Whose::of(self.board, self.seat, marbles)
    }

    pub fn course(self, directions: Directions) -> Course {
        let headings = self.sides.headings(self.board, self.seat, directions);
        headings.map_or_else(|| Course::of(self.board, directions), Course::Facing)
    }

    /// For a rule that follows lines either way.
    pub fn lines(self, directions: Directions) -> Course {
        Course::of(self.board, directions.both_ways())
    }

    pub fn area(self, cells: &CellSet) -> Area {
        let rest = self.board.grid().all().difference(cells);
        let outside = || Some(Area::Outside(Box::new(self.own_area(&rest)?)));
        self.own_area(cells).or_else(outside).unwrap_or_else(|| Area::of(self.board, cells))
    }

    fn own_area(self, cells: &CellSet) -> Option<Area> {
        match own_regions(self.board, self.seat).find(|region| region.cells == *cells) {
            Some(region) => Some(Area::Own(region.name.clone())),
            None => self.sides.row(self.seat, cells).map(Area::OwnRow),
        }
    }

    pub fn feats(self, conditions: &[Condition]) -> Vec<Feat> {
        conditions.iter().map(|condition| self.feat(condition, None)).collect()
    }

    /// `of` are the marbles that stand in for the player's own.
    fn feat(self, condition: &Condition, of: Option<Whose>) -> Feat {
        match *condition {
            Condition::Line { length, exactly, along } => {
                Feat::Line { length, exactly, along: self.lines(along), of }
            }
            Condition::Fill(ref cells) if cells.len() != 1 => Feat::Fill(self.area(cells), of),
            Condition::Fill(ref cells) | Condition::Reach(ref cells) => {
                Feat::Reach(self.area(cells), of)
            }
            Condition::Surround(marbles) => Feat::Surround(self.whose(marbles)),
            Condition::Taken { count, marbles } => {
                Feat::Taken { count, whose: self.whose(marbles) }
            }
            Condition::Fewer { count, marbles } => {
                let counts_hands = self.counts_hands(marbles);
                Feat::Fewer { count, whose: self.whose(marbles), counts_hands }
            }
            Condition::Beyond { side, marbles } => {
                Feat::Beyond { side, whose: self.whose(marbles) }
            }
            Condition::Left { count, ref cells } => Feat::Left { count, area: self.area(cells) },
            Condition::Stuck => Feat::Stuck,
            Condition::Connect { count, ref regions, along } => {
                let side = |cells| self.area(cells).or_stretch(self.board, cells);
                let areas = regions.iter().map(side).collect();
                Feat::Connect { count, areas, along: self.lines(along), of }
            }
            Condition::OneGroup { along } => Feat::OneGroup { along: self.lines(along), of },
            Condition::Ring => Feat::Ring(Area::of(self.board, &self.board.tables().edge)),
            Condition::Shape(ref pattern) => self.shape(pattern, of),
            Condition::HandEmpty => Feat::HandEmpty,
            Condition::FirstMove => Feat::FirstMove,
            Condition::With(marbles, ref inner) => {
                let are_own = marbles == Marbles::of_colour(self.seat);
                self.feat(inner, (!are_own).then(|| self.whose(marbles)))
            }
            Condition::Not(ref inner) => Feat::Not(Box::new(self.feat(inner, of))),
        }
    }

    fn counts_hands(self, marbles: Marbles) -> bool {
        let board = self.board;
        let has_hand =
            |owner| board.player(owner).supply.is_some() || board.traits(owner).fills_from_hand;
        board.seats().any(|owner| marbles.contains(Piece::plain(owner)) && has_hand(owner))
    }

    fn shape(self, pattern: &Pattern, of: Option<Whose>) -> Feat {
        let grid = self.board.grid();
        let all = shapes(self.board);
        let number = all.iter().position(|&other| other == pattern).filter(|_| all.len() > 1);
        let cells = pattern.placements(grid).next().filter(|_| self.board.design().print.names);
        let like = cells.into_iter().flatten().map(|cell| grid.name(cell)).collect();
        Feat::Shape { number: number.map(|index| index + 1), like, of }
    }
}
