//! A worksheet: the task and the rules in short, the puzzles, and on pages of their own the
//! solutions.

mod card;
mod puzzle;

use std::cmp::Reverse;
use std::collections::VecDeque;

use card::{Cards, Face, ground_view};
use kurbo::{Size, Vec2};
pub(crate) use puzzle::Puzzle;

use super::flow::{Block, Kind, Measure, Note, Subject, row, side_by_side, space};
use super::furniture::{self, Header, Heading};
use super::key::Key;
use super::options::SheetOptions;
use super::page::{Form, Ink, Page};
use super::setting::{Dividing, Setting};
use super::style::Style;
use super::view::View;
use super::{fault, lettering, notes, shapes};
use crate::board::{Board, Paper};
use crate::diagnostic::Diagnostic;
use crate::engine::MoveList;
use crate::messages::{Message, messages};
use crate::{describe, limits};

const TEXT: f64 = 3.2;
const GAP: Vec2 = Vec2::new(8.0, 2.0);
const NARROWEST_CARD: f64 = 55.0;
const LARGEST_PITCH: f64 = 13.0;

messages! {
    enum Worksheet {
        Puzzles { seed: String },
        Solutions { seed: String },
        Name,
        Date,
        Heading,
        Win,
        WinAgainstAll { order: Message },
        Solve,
        Writing { example: String },
        WinAnswers,
        SolveAnswers,
    }
}

pub(super) fn pages(
    board: &Board,
    puzzles: &[Puzzle],
    seed: u64,
    options: &SheetOptions,
) -> Result<Vec<Page>, Diagnostic> {
    let paper = options.paper.unwrap_or(Paper::A4);
    let size = Size::new(paper.width, paper.height);
    let body = furniture::body(size, Heading::Compact);
    let measure = Measure { width: body.width(), height: body.height(), text: TEXT };
    let style = Style { board, theme: options.theme(), language: options.language, measure };
    let sheet = Layout {
        style,
        size,
        puzzles,
        key: Key::new(&ground_view(style), None, options.language).without_floors(),
        // How the game begins is of no use in the middle of it.
        rules: if options.rules {
            describe::sections(board, options.language).split_off(1)
        } else {
            Vec::new()
        },
    };
    let seed = seed.to_string();
    let mut pages = sheet.pages(Face::Question, Worksheet::Puzzles { seed: seed.clone() });
    pages.extend(sheet.pages(Face::Answer, Worksheet::Solutions { seed }));
    if pages.len() > limits::PAGES { Err(fault::too_many_pages()) } else { Ok(pages) }
}

struct Layout<'l> {
    style: Style<'l>,
    size: Size,
    puzzles: &'l [Puzzle<'l>],
    key: Key,
    rules: Vec<describe::Section>,
}

/// One way to set the cards.
#[derive(Clone, Copy)]
struct Grid<'g> {
    cards: Cards<'g>,
    pages: usize,
}

impl<'l> Layout<'l> {
    fn pages(&self, face: Face, subtitle: Worksheet) -> Vec<Page> {
        let Style { board, theme, language, .. } = self.style;
        let subtitle = self.style.say(subtitle);
        let page = |(index, setting): (usize, Setting)| {
            let heading = heading_of(index);
            let header = Header::new(heading, board.title_in(language), Some(&subtitle));
            let mut page = header.page(self.size, theme);
            setting.draw(&mut page.canvas, furniture::body(self.size, heading).origin(), theme);
            page
        };
        self.settings(self.best_cards(face)).into_iter().enumerate().map(page).collect()
    }

    /// The largest diagrams that take no more pages than the smallest that can well be read.
    fn best_cards(&self, face: Face) -> Cards<'l> {
        let Measure { width, .. } = self.style.measure;
        let view = ground_view(self.style);
        let least = least_pitch(&view, face);
        let most_across = (((width + GAP.x) / (NARROWEST_CARD + GAP.x)) as usize).max(1);
        let ground = view.bounds().size() / view.unit();
        let floors = self.floors();
        let cards = |across: usize, pitch| {
            let width = (width + GAP.x) / across as f64 - GAP.x;
            let style = Style { measure: Measure { width, ..self.style.measure }, ..self.style };
            Cards { style, face, pitch, floors, ground }
        };
        let mut best: Option<Grid> = None;
        let mut pitch = LARGEST_PITCH;
        while pitch >= self.smallest_tried(best, least) {
            let ways = (1..=most_across).rev().map(|across| cards(across, pitch));
            for cards in ways.filter(|&cards| self.fits(cards)) {
                let pages = self.settings(cards).len();
                if best.is_none_or(|best| pages < best.pages) {
                    best = Some(Grid { cards, pages });
                }
            }
            pitch *= 0.96;
        }
        best.map_or(cards(1, pitch), |best| best.cards)
    }

    /// It goes below the `least` pitch a little to get two on a page, and far to get any.
    fn smallest_tried(&self, best: Option<Grid>, least: f64) -> f64 {
        match best {
            None => 0.1,
            Some(best) if best.pages >= self.puzzles.len().max(2) => 0.75 * least,
            Some(_) => least,
        }
    }

    fn fits(&self, cards: Cards<'l>) -> bool {
        let Measure { width, height, .. } = cards.style.measure;
        cards.ground_size().width <= width
            && self.puzzles.iter().all(|puzzle| cards.card(1, puzzle).0.height + GAP.y <= height)
    }

    /// Up to the one above the highest that has a marble in any puzzle or solution.
    fn floors(&self) -> u16 {
        let grid = self.style.board.grid();
        let highest = |puzzle: &Puzzle| {
            let pieces = puzzle.position.position().pieces();
            let filled = grid.cells().filter(|cell| pieces[cell.index()].is_some());
            let motions = puzzle.solution.iter().flat_map(|named| &named.played.motions);
            let cells = filled.chain(motions.filter_map(|motion| motion.to.cell()));
            cells.map(|cell| grid.name(cell).floor).max()
        };
        (self.puzzles.iter().filter_map(highest).max().unwrap_or(1) + 1).min(grid.floors())
    }

    /// One for each page.
    fn settings(&self, cards: Cards<'l>) -> Vec<Setting<'l>> {
        let measure = self.style.measure;
        let mut blocks = VecDeque::from(match cards.face {
            Face::Question => self.introduction(),
            Face::Answer => vec![self.answers_note()],
        });
        let figures = (1..).zip(self.puzzles).map(|(number, puzzle)| cards.card(number, puzzle));
        blocks.push_back(across(side_by_side(figures, measure.width, GAP)));
        blocks.retain(|block| !block.rows.is_empty());
        let mut settings = Vec::new();
        while !blocks.is_empty() && settings.len() <= limits::PAGES {
            let room = furniture::body(self.size, heading_of(settings.len())).height();
            settings.push(Setting::fill(&mut blocks, measure, room, Dividing::Pictures));
        }
        settings
    }

    fn introduction(&self) -> Vec<Block<'l>> {
        let column = self.style.column();
        let task = notes::prose(column, &column.say(self.task()), None);
        let task = notes::headed(column, column.say(Worksheet::Heading), task);
        let signs = |rows| Block { kind: Kind::Text, subject: Subject::Key, rows };
        let mut blocks = vec![
            across(self.name_line()),
            Block::paragraph(Subject::Other, task),
            signs(self.key.note(column)),
            signs(shapes::note(column)),
        ];
        blocks.extend(notes::rules(column, &self.rules));
        blocks
    }

    fn task(&self) -> Message {
        let board = self.style.board;
        let order = Message::all_of(board.seats().map(|seat| board.colour_word(seat)));
        let task = Message::from(match board.seats().len() {
            1 => Worksheet::Solve,
            2 => Worksheet::Win,
            _ => Worksheet::WinAgainstAll { order },
        });
        match self.example_move() {
            Some(example) => task.then(Worksheet::Writing { example: example.to_owned() }),
            None => task,
        }
    }

    /// A move from before some puzzle that gives nothing away, and if it can is written like those
    /// of the solutions.
    fn example_move(&self) -> Option<&str> {
        let solutions = || self.puzzles.iter().flat_map(|puzzle| &puzzle.solution);
        let parts = |text: &str| text.split('-').count();
        let alike = |text| solutions().filter(|named| parts(&named.text) == parts(text)).count();
        // One player may have other solutions, so there no legal move will do.
        let could_solve = |text: &str, puzzle: &Puzzle| {
            self.style.board.is_puzzle()
                && puzzle.position.read(text, &mut MoveList::default()).is_ok()
        };
        let earlier = self.puzzles.iter().flat_map(|puzzle| puzzle.moves.iter().flatten());
        let mut texts: Vec<&str> = earlier.map(|named| named.text.as_str()).collect();
        texts.sort_by_cached_key(|&text| (Reverse(alike(text)), text.len()));
        texts.into_iter().find(|&text| {
            solutions().all(|named| named.text != text)
                && !self.puzzles.iter().any(|puzzle| could_solve(text, puzzle))
        })
    }

    fn name_line(&self) -> Note<'l> {
        let style = self.style;
        let width = style.measure.width;
        let fields = [(Worksheet::Name, 0.0, 0.64), (Worksheet::Date, 0.68, 1.0)];
        let line = row(10.0, move |canvas, at| {
            for (label, start, end) in fields.clone() {
                let label = style.say(label);
                let font = style.heading_font().shrunk(&label, 0.15 * width, 0.0);
                let point = |x: f64| at + Vec2::new(x, 6.5);
                canvas.text(point(start * width), &label, font, style.theme.text);
                let rule =
                    Form::line(point(start * width + font.width(&label) + 2.0), point(end * width));
                canvas.draw(rule, Ink::line(style.theme.text, 0.2));
            }
        });
        vec![line]
    }

    fn answers_note(&self) -> Block<'l> {
        let style = self.style;
        let note =
            if style.board.is_puzzle() { Worksheet::SolveAnswers } else { Worksheet::WinAnswers };
        let mut rows = notes::prose(style, &style.say(note), None);
        rows.push(space(TEXT));
        across(rows)
    }
}

fn across(rows: Note) -> Block {
    Block { kind: Kind::Pictures, subject: Subject::Other, rows }
}

fn heading_of(page: usize) -> Heading {
    if page == 0 { Heading::Full } else { Heading::Compact }
}

/// In millimetres. Names in the cells need the most room, and a large, plain board the least. An
/// answer's diagram only recalls the puzzle.
fn least_pitch(view: &View, face: Face) -> f64 {
    let pitch = if lettering::rim_width(view, 1.0) == 0.0 || view.grid().floors() > 1 {
        7.6
    } else if view.board.design().grooves.is_empty() && view.grid().len() > 100 {
        5.4
    } else {
        6.2
    };
    if face == Face::Question { pitch } else { 0.75 * pitch }
}
