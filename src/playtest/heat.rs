//! A playtest's counts for each cell, to be drawn on the board.

use super::figures::Played;
use super::share::FEWEST_GAMES;
use super::{Playtest, Results, Share};
use crate::board::{Board, Cell};
use crate::messages::{Message, messages};
use crate::sheet::{self, Heat};

messages! {
    enum HeatCaption {
        Use { played: Played },
        FewUses { games: Message },
        Deciders { played: Played },
        FewDeciders { played: Played },
        Openings { played: Played, name: Message },
    }
}

pub(crate) struct HeatMap {
    /// What programs call it.
    pub name: &'static str,
    pub caption: Message,
    /// For the cells that have a figure.
    pub heat: Vec<Heat>,
}

/// One floor of a heat map, as SVG.
pub(crate) struct FloorMap {
    /// `None` if the board has only one.
    pub floor: Option<u16>,
    pub svg: String,
}

impl HeatMap {
    /// Floors lie over one another, so each one that has a figure gets its own picture.
    pub fn pictures(&self, board: &Board) -> Vec<FloorMap> {
        let grid = board.grid();
        let floor_of = |heat: &Heat| grid.name(heat.cell).floor;
        let picture = |heat: &[Heat]| {
            let floor = floor_of(&heat[0]);
            let svg = sheet::heat_map(board, floor, heat);
            FloorMap { floor: (grid.floors() > 1).then_some(floor), svg }
        };
        self.heat.chunk_by(|a, b| floor_of(a) == floor_of(b)).map(picture).collect()
    }
}

/// One win in one game is no hundred per cent, and must not glow like it. So a share of few games
/// is given as a count, and has no warmth.
fn heat(cell: Cell, share: Share, warmth: f64) -> Heat {
    if !share.is_telling() {
        return Heat { cell, warmth: None, label: share.figure() };
    }
    Heat { cell, warmth: Some(warmth), label: share.percent() }
}

impl Playtest<'_> {
    pub fn heat_maps(&self) -> [HeatMap; 3] {
        [self.use_map(), self.deciders_map(), self.openings_map()]
    }

    fn use_map(&self) -> HeatMap {
        let games = self.tally.results().games();
        let caption = if games < FEWEST_GAMES {
            HeatCaption::FewUses { games: self.games(games) }
        } else {
            HeatCaption::Use { played: self.played() }
        };
        let heat = self.against_the_busiest(&self.tally.arrivals, games);
        HeatMap { name: "use", caption: caption.into(), heat }
    }

    fn deciders_map(&self) -> HeatMap {
        let decided = self.tally.results().decided();
        let caption = if decided < FEWEST_GAMES {
            HeatCaption::FewDeciders { played: self.played() }
        } else {
            HeatCaption::Deciders { played: self.played() }
        };
        let heat = self.against_the_busiest(&self.tally.deciders, decided);
        HeatMap { name: "deciders", caption: caption.into(), heat }
    }

    /// Counts for each cell in so many games, with the largest as the warmest.
    fn against_the_busiest(&self, counts: &[u64], games: u64) -> Vec<Heat> {
        let most = counts.iter().copied().max().unwrap_or(0);
        let counted = self.board.grid().cells().zip(counts).filter(|(_, count)| **count > 0);
        let scaled = |(cell, &count): (Cell, &u64)| {
            heat(cell, Share { count, of: games }, Share { count, of: most }.value())
        };
        counted.map(scaled).collect()
    }

    fn openings_map(&self) -> HeatMap {
        let grid = self.board.grid();
        let mut by_cell = vec![Results::default(); grid.len()];
        for (named, results) in self.ranked_openings() {
            if let Some(cell) = named.played.focus() {
                by_cell[cell.index()].merge(results);
            }
        }
        let opened = grid.cells().zip(&by_cell).filter(|(_, results)| results.games() > 0);
        let worth = |(cell, results): (Cell, &Results)| {
            let share = results.won_by(self.first_player);
            heat(cell, share, share.value())
        };
        let name = self.board.colour_word(self.first_player);
        let caption = HeatCaption::Openings { played: self.played(), name };
        HeatMap { name: "openings", caption: caption.into(), heat: opened.map(worth).collect() }
    }
}
