//! A compiled board: the tables that the engine, the checks and the sheets all read.

mod agenda;
mod bits;
mod cell;
mod colour;
mod direction;
mod file;
mod frame;
mod grid;
mod hop;
mod keys;
mod neighbours;
mod piece;
mod print;
mod rows;
mod rules;
mod shift;
mod tables;
mod ties;
mod traits;
mod validate;
mod winning_lines;

pub(crate) use agenda::{Agenda, Facts, GoalTest, Item, Overlap, Tier};
pub(crate) use bits::{Bits, cells_in, nth_bit};
pub(crate) use cell::{Cell, CellName, CellSet};
pub(crate) use colour::{Colour, ColourInfo, Colours, Paint};
pub(crate) use direction::{Direction, Directions, Tiling};
pub use file::schema;
pub(crate) use frame::{Frame, Wrap};
pub(crate) use grid::{Bend, Grid, Line, Link, Shape, Site};
pub(crate) use hop::Hop;
use keys::Keys;
pub(crate) use keys::{RING, mix};
pub(crate) use piece::{Kind, KindInfo, Marbles, Piece};
pub use print::Paper;
pub(crate) use print::{Overlay, Print};
pub(crate) use rows::FewRows;
pub(crate) use rules::{
    Beside, Capture, Claim, Condition, Distance, Edge, Effect, Fate, Figure, Fly, Goal, Jump, Lift,
    MoveKind, MoveRule, Movement, MustTake, Pattern, Pieces, Place, Player, Promotion,
    Requirements, Roll, Rotation, Run, Score, Setup, Sidestep, Spread, Step, TakeBack, TakeOne,
    Travel, Victims, Walk,
};
pub(crate) use shift::Bearing;
pub(crate) use tables::{Tables, Width, with_width};
pub(crate) use traits::{Feature, Traits};
pub(crate) use validate::{
    Setting, furthest_with, kinds_taking, move_fault, options_of, repeated_cell, too_many_parts,
    unsupported_marbles,
};

use crate::messages::{Language, Message};

/// A board with its rules, ready to play and to draw.
///
/// It comes from [`compile`](crate::compile) or [`load`](crate::load), which have checked it.
#[derive(Clone, Debug)]
pub struct Board {
    design: Design,
    tables: Tables,
}

/// All that a board file holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Design {
    pub title: String,
    pub about: Vec<String>,
    /// At most one for each language.
    pub translations: Vec<Translation>,
    pub author: Option<String>,
    /// The names of the variants that were chosen, which the titles already show.
    pub variant: Vec<String>,
    pub grid: Grid,
    pub grooves: Vec<Vec<Cell>>,
    pub regions: Vec<NamedRegion>,
    /// No cell has two.
    pub labels: Vec<Label>,
    /// The players' colours in turn order, then the neutral ones.
    pub colours: Vec<ColourInfo>,
    pub kinds: Vec<KindInfo>,
    pub players: Vec<Player>,
    pub start: Vec<Option<Piece>>,
    /// Who begins the setup, and the play unless `last_starts` decides.
    pub first: Colour,
    pub last_starts: bool,
    /// Whether the first move may be answered by exchanging colours.
    pub swap: bool,
    pub draw_after: Option<u32>,
    pub claims: Vec<Claim>,
    pub print: Print,
}

impl Design {
    /// One more than the highest [`Piece::index`].
    pub fn piece_rows(&self) -> usize {
        self.pieces().last().map_or(0, |piece| piece.index() + 1)
    }

    /// The plain marbles of each colour, and then kind by kind those of each player.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + Clone + use<> {
        let seats = (0..self.players.len()).map(Colour::new);
        let of_kind = move |kind| seats.clone().map(move |seat| Piece::new(seat, Some(kind)));
        let plain = (0..self.colours.len()).map(|colour| Piece::plain(Colour::new(colour)));
        plain.chain((0..self.kinds.len()).map(Kind::new).flat_map(of_kind))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedRegion {
    pub name: String,
    pub cells: CellSet,
    pub tint: Tint,
}

/// How the sheet marks a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    Automatic,
    Unmarked,
    Paint(Paint),
}

/// A text that is printed in each of some cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label {
    pub text: String,
    pub cells: CellSet,
}

/// The title and the description in one language, as far as the designer gave them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Translation {
    pub language: Language,
    pub title: Option<String>,
    pub about: Vec<String>,
}

impl Board {
    /// For [`Board::new`], which asks the engine what each player's rules come to.
    pub(crate) fn assemble(
        design: Design,
        traits: Vec<Traits>,
        agendas: Vec<Agenda>,
        is_simple: bool,
    ) -> Self {
        Self { tables: Tables::new(&design, traits, agendas, is_simple), design }
    }

    /// The title that the sheet shows.
    pub fn title(&self) -> &str {
        &self.design.title
    }

    /// The designer's description, a paragraph an item.
    pub fn about(&self) -> impl Iterator<Item = &str> {
        self.design.about.iter().map(String::as_str)
    }

    /// The title in a language, or the plain one if the designer gave none in it.
    pub fn title_in(&self, language: Language) -> &str {
        self.translation(language).and_then(|texts| texts.title.as_deref()).unwrap_or(self.title())
    }

    /// The description in a language, or the plain one if the designer gave none in it.
    pub fn about_in(&self, language: Language) -> impl Iterator<Item = &str> {
        let translated = self.translation(language).map(|texts| &texts.about);
        let about = translated.filter(|about| !about.is_empty()).unwrap_or(&self.design.about);
        about.iter().map(String::as_str)
    }

    fn translation(&self, language: Language) -> Option<&Translation> {
        self.design.translations.iter().find(|texts| texts.language == language)
    }

    /// The names of the variants that this board was compiled with, in the order of applying them.
    pub fn variant(&self) -> &[String] {
        &self.design.variant
    }

    /// Who invented the game.
    pub fn author(&self) -> Option<&str> {
        self.design.author.as_deref()
    }

    /// The names of the cells, floor by floor and row by row from the bottom left.
    pub fn cell_names(&self) -> impl ExactSizeIterator<Item = String> {
        self.grid().sites().iter().map(|site| site.name.to_string())
    }

    /// The players' names, in turn order.
    pub fn player_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.seats().map(|seat| self.colour_name(seat))
    }

    /// How many distinct sets of cells meet a `line` condition of any player.
    pub fn winning_lines(&self) -> usize {
        winning_lines::count(&self.design)
    }

    /// The board file, from which [`load`](crate::load) makes this board again.
    pub fn to_json(&self) -> String {
        file::write(&self.design)
    }

    pub(crate) fn from_json(json: &str) -> Result<Self, Vec<crate::Diagnostic>> {
        file::read(json).map(Self::new)
    }

    pub(crate) fn design(&self) -> &Design {
        &self.design
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.tables
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.design.grid
    }

    /// The players' colours, in turn order.
    pub(crate) fn seats(&self) -> impl ExactSizeIterator<Item = Colour> + Clone + use<> {
        (0..self.design.players.len()).map(Colour::new)
    }

    /// Who begins the setup, and the play unless `last starts` decides.
    pub(crate) fn first(&self) -> Colour {
        self.design.first
    }

    /// The players in turn order, from the one who begins.
    pub(crate) fn seats_from_first(&self) -> impl Iterator<Item = Colour> + Clone + use<> {
        self.seats().cycle().skip(self.first().index()).take(self.design.players.len())
    }

    /// The players' colours, then the neutral ones.
    pub(crate) fn colours(&self) -> impl ExactSizeIterator<Item = Colour> + Clone + use<> {
        (0..self.design.colours.len()).map(Colour::new)
    }

    pub(crate) fn player(&self, seat: Colour) -> &Player {
        &self.design.players[seat.index()]
    }

    pub(crate) fn traits(&self, seat: Colour) -> Traits {
        self.tables.traits[seat.index()]
    }

    /// Whether the rules of all the players use nothing but these features.
    pub(crate) fn only_uses(&self, allowed: &[Feature]) -> bool {
        self.tables.traits.iter().all(|traits| traits.only_uses(allowed))
    }

    pub(crate) fn colour(&self, colour: Colour) -> &ColourInfo {
        &self.design.colours[colour.index()]
    }

    pub(crate) fn colour_name(&self, colour: Colour) -> &str {
        &self.colour(colour).name
    }

    /// The colour as a message about play calls it: "light", or "világos".
    pub(crate) fn colour_word(&self, colour: Colour) -> Message {
        let all = self.colours().map(|other| self.colour_name(other));
        Message::name(self.colour_name(colour), all)
    }

    pub(crate) fn kinds(&self) -> impl ExactSizeIterator<Item = Kind> + Clone + use<> {
        (0..self.design.kinds.len()).map(Kind::new)
    }

    pub(crate) fn has_kinds(&self) -> bool {
        !self.design.kinds.is_empty()
    }

    pub(crate) fn kind(&self, kind: Kind) -> &KindInfo {
        &self.design.kinds[kind.index()]
    }

    /// The kind as a message about play calls it: "king", or "király".
    pub(crate) fn kind_word(&self, kind: Kind) -> Message {
        Message::name(&self.kind(kind).name, self.design.kinds.iter().map(|it| it.name.as_str()))
    }

    /// Every sort of marble that this board has a name for.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> + Clone + use<> {
        self.design.pieces()
    }

    /// Whether some turn has several parts.
    pub(crate) fn has_parts(&self) -> bool {
        self.tables.has_parts
    }

    /// A named region as the key and the rules call it: "castle", or "vár".
    pub(crate) fn region_word(&self, name: &str) -> Message {
        Message::name(name, self.design.regions.iter().map(|region| region.name.as_str()))
    }

    pub(crate) fn enemies(&self, seat: Colour) -> Colours {
        Colours::first(self.design.players.len()).without(seat)
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        self.design.players.len() == 1
    }

    /// Whether a position can come again: it cannot if every move adds a marble, or every move
    /// takes one.
    pub(crate) fn can_repeat(&self) -> bool {
        let traits = || self.tables.traits.iter();
        let only_adds =
            !traits().any(|traits| traits.moves_without_adding || traits.removes_marbles());
        let only_takes = !traits().any(|traits| traits.moves_without_taking);
        !only_adds && !only_takes
    }

    /// Whether a marble set on some cell has a choice of ways to roll.
    pub(crate) fn has_crossing_grooves(&self) -> bool {
        let mut next: Vec<Option<Option<Cell>>> = vec![None; self.grid().len()];
        self.design.grooves.iter().any(|groove| {
            groove.iter().enumerate().any(|(place, cell)| {
                let onward = groove.get(place + 1).copied();
                *next[cell.index()].get_or_insert(onward) != onward
            })
        })
    }

    pub(crate) fn start_count(&self, colour: Colour) -> usize {
        self.tables.start_counts[colour.index()]
    }

    /// The start marbles of all colours.
    pub(crate) fn start_total(&self) -> u64 {
        self.tables.start_counts.iter().sum::<usize>() as u64
    }

    /// The fewest marbles that a player sets down in setup, since the others may take the room.
    pub(crate) fn least_setup(&self, seat: Colour) -> u64 {
        let Some(setup) = &self.player(seat).setup else { return 0 };
        let is_free =
            |cell: &Cell| setup.cells.contains(*cell) && self.design.start[cell.index()].is_none();
        let room: CellSet = self.grid().ground().filter(is_free).collect();
        let rivals =
            self.enemies(seat).iter().filter_map(|other| self.player(other).setup.as_ref());
        let lost: u64 = rivals
            .map(|rival| u64::from(rival.count).min(rival.cells.intersection(&room).len() as u64))
            .sum();
        u64::from(setup.count).min((room.len() as u64).saturating_sub(lost))
    }

    /// The most marbles of a colour that there are in all, offers apart, or `None` if there is no
    /// end to them.
    pub(crate) fn marbles_of(&self, colour: Colour) -> Option<u64> {
        if self.tables.traits.iter().any(|traits| traits.creates.contains(colour)) {
            return None;
        }
        let on_board = self.start_count(colour) as u64;
        let Some(player) = self.design.players.get(colour.index()) else {
            return Some(on_board);
        };
        let hand = player.supply.or((!player.uses_hand()).then_some(0))?;
        Some(on_board + u64::from(hand) + u64::from(player.setup_count()))
    }
}
