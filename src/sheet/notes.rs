//! All that a sheet has besides the board: description, legend, rules, examples and counters.
//!
//! Each note is a stack of rows, measured at once but drawn only when a layout is chosen.

use kurbo::{Point, Rect, Size, Vec2};

use super::example::{self, Example};
use super::font::{Font, Line};
use super::page::{Canvas, Form, Ink};
use super::theme::Theme;
use super::tiles::Tiles;
use super::view::View;
use super::{SheetOptions, grooves, marble, overlay};
use crate::board::{Board, Colour, Overlay};
use crate::describe::{self, Section, Wording};
use crate::text::capitalise;

type Draw<'d> = Box<dyn Fn(&mut Canvas, Point) + 'd>;

pub(super) struct Row<'r> {
    pub height: f64,
    /// Gets the row's top left corner.
    pub draw: Draw<'r>,
    /// A heading is never the last thing on a page.
    pub holds_next: bool,
}

/// Rows that stay on one page if they can.
pub(super) type Note<'n> = Vec<Row<'n>>;

/// How much room notes have, and how large their text is.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub width: f64,
    /// The height of a whole page's body, which no row may exceed.
    pub height: f64,
    pub text: f64,
}

pub(super) struct Notes<'n> {
    board: &'n Board,
    theme: Theme,
    words: Box<dyn Wording + 'n>,
    sections: Vec<Section>,
    examples: Vec<Example>,
    counters: Vec<Colour>,
    has_unused_holes: bool,
}

fn row<'r>(height: f64, draw: impl Fn(&mut Canvas, Point) + 'r) -> Row<'r> {
    Row { height, draw: Box::new(draw), holds_next: false }
}

fn space<'r>(height: f64) -> Row<'r> {
    row(height, |_, _| {})
}

/// Sets things side by side, beginning a new row when one is full.
fn side_by_side<'r>(things: impl IntoIterator<Item = (Size, Draw<'r>)>, width: f64, gap: Vec2) -> Note<'r> {
    let mut lines: Vec<(f64, Vec<(f64, Draw)>)> = Vec::new();
    let mut x = f64::INFINITY;
    for (size, draw) in things {
        if x + size.width > width + 1e-6 {
            lines.push((0.0, Vec::new()));
            x = 0.0;
        }
        if let Some((height, line)) = lines.last_mut() {
            *height = height.max(size.height);
            line.push((x, draw));
        }
        x += size.width + gap.x;
    }
    let as_row = |(height, line): (f64, Vec<(f64, Draw<'r>)>)| {
        row(height + gap.y, move |canvas, at| line.iter().for_each(|(x, draw)| draw(canvas, at + Vec2::new(*x, 0.0))))
    };
    lines.into_iter().map(as_row).collect()
}

/// As many counters of each colour as a game can need.
pub(super) fn counters(board: &Board) -> Vec<Colour> {
    let (cells, players) = (board.grid().len(), &board.design().players);
    let placed = |colour: Colour| {
        board.start_count(colour) + players.get(colour.index()).map_or(0, |player| player.setup_count() as usize)
    };
    let room = cells.saturating_sub(board.colours().map(placed).sum());
    // Players who all fill the board in the same way share what room there is.
    let take_turns = !board.tables().marbles_leave
        && players.iter().all(|player| {
            player.supply.is_none()
                && player.moves == players[0].moves
                && player.moves.iter().all(|rule| rule.kind().uses_hand())
        })
        && (players.len() <= 2 || players.iter().all(|player| player.losses.is_empty()));
    let needed = |colour: Colour| match board.marbles_of(colour) {
        Some(count) => count.min(cells as u64) as usize,
        None if take_turns && board.design().last_starts => placed(colour) + room.div_ceil(players.len()),
        None if take_turns => placed(colour) + room.saturating_sub(colour.index()).div_ceil(players.len()),
        None if board.tables().marbles_leave => cells,
        None => placed(colour) + room,
    };
    board.colours().flat_map(|colour| std::iter::repeat_n(colour, needed(colour))).collect()
}

impl<'n> Notes<'n> {
    pub fn new(view: &View<'n>, options: &SheetOptions, overlay: Option<Overlay>) -> Self {
        let board = view.board;
        let words = options.language.wording(board);
        Self {
            board,
            theme: view.theme,
            sections: if options.rules { describe::sections(board, &*words) } else { Vec::new() },
            examples: if options.rules { example::find(board) } else { Vec::new() },
            counters: if options.counters && board.design().print.copies == 1 { counters(board) } else { Vec::new() },
            has_unused_holes: overlay.is_some_and(|overlay| !overlay::unused_holes(view, overlay).is_empty()),
            words,
        }
    }

    /// In the order of reading. `tiles` come with the number of their first page.
    pub fn all(&self, measure: Measure, tiles: Option<(Tiles, usize)>) -> Vec<Note<'_>> {
        let about = self
            .board
            .about()
            .flat_map(|about| self.lines(about, Font::regular(measure.text), None, measure))
            .collect();
        let rules = self.sections.iter().flat_map(|section| {
            let paragraphs = section
                .paragraphs
                .iter()
                .flat_map(|paragraph| self.paragraph(&paragraph.text, paragraph.player, measure));
            self.headed(section.heading, paragraphs.collect(), measure)
        });
        let labels = self.words.labels();
        let notes = [
            about,
            self.legend(measure),
            tiles.map_or(Vec::new(), |(tiles, first)| {
                self.headed(labels.assembly, self.assembly(tiles, first, measure), measure)
            }),
            self.headed(labels.overlay, self.overlay_help(measure), measure),
            rules.collect(),
            self.floor_maps(measure),
            self.headed(labels.examples, self.examples(measure), measure),
            self.headed(labels.counters, self.counter_rows(measure), measure),
        ];
        notes.into_iter().filter(|note| !note.is_empty()).collect()
    }

    fn headed<'r>(&'r self, heading: &'r str, mut rows: Note<'r>, measure: Measure) -> Note<'r> {
        let font = Font::bold(1.12 * measure.text).shrunk(heading, measure.width, 0.0);
        let paint = self.theme.arrow;
        let draw = move |canvas: &mut Canvas, at: Point| {
            canvas.text(at + Vec2::new(0.0, 1.55 * measure.text), heading, font, paint)
        };
        if !rows.is_empty() {
            rows.insert(0, Row { holds_next: true, ..row(2.15 * measure.text, draw) });
        }
        rows
    }

    /// A paragraph for one player is set in, behind their marble and name.
    fn paragraph<'r>(&'r self, text: &str, player: Option<Colour>, measure: Measure) -> Note<'r> {
        let text = player.map_or(text.to_owned(), |seat| format!("{}: {text}", capitalise(&self.words.colour(seat))));
        self.lines(&text, Font::regular(measure.text).prose(), player, measure)
    }

    fn lines<'r>(&'r self, text: &str, font: Font, player: Option<Colour>, measure: Measure) -> Note<'r> {
        let size = font.size;
        let indent = player.map_or(0.0, |_| 1.6 * size);
        let line = |(index, line): (usize, Line)| {
            row(1.36 * size, move |canvas, at| {
                canvas.line(at + Vec2::new(indent, size), &line, self.theme.text);
                if let Some(seat) = player.filter(|_| index == 0) {
                    marble::draw(canvas, self.board, self.theme, seat, at + Vec2::new(0.6, 0.66) * size, 0.6 * size);
                }
            })
        };
        font.lines(text, measure.width - indent).into_iter().enumerate().map(line).chain([space(0.4 * size)]).collect()
    }

    fn legend(&self, measure: Measure) -> Note<'_> {
        let (board, theme, labels) = (self.board, self.theme, self.words.labels());
        let side = 1.5 * measure.text;
        let mut keys: Vec<(String, Draw)> = Vec::new();
        for colour in board.colours() {
            keys.push((
                self.words.colour(colour),
                Box::new(move |canvas, at| marble::draw(canvas, board, theme, colour, at, side / 2.0)),
            ));
        }
        let (east, unit) = (Vec2::new(1.0, 0.0), 2.2 * side);
        if !board.design().grooves.is_empty() {
            let channel = move |canvas: &mut Canvas, at: Point, end: f64| {
                canvas.draw(
                    Form::line(at - east * (0.2 * side), at + east * (end * side)),
                    grooves::channel_ink(theme, unit),
                );
            };
            keys.push((
                labels.groove.to_owned(),
                Box::new(move |canvas, at| {
                    channel(canvas, at, 0.2);
                    canvas.draw(grooves::arrowhead(at, east, 0.19 * unit), grooves::arrow_ink(theme));
                }),
            ));
            keys.push((
                labels.groove_end.to_owned(),
                Box::new(move |canvas, at| {
                    channel(canvas, at, -0.1);
                    canvas
                        .draw(grooves::cup(at - east * (0.3 * side), east, 0.72 * side), grooves::cup_ink(theme, unit));
                }),
            ));
        }
        let swatch = move |at: Point| Rect::from_center_size(at, (0.9 * side, 0.9 * side));
        for (index, region) in board.design().regions.iter().enumerate() {
            let (tint, ink) = theme.region(index, 1.6 * side);
            keys.push((
                region.name.clone(),
                Box::new(move |canvas, at| canvas.draw(Form::Rect(swatch(at)), ink.filled(Some(tint)))),
            ));
        }
        if self.has_unused_holes {
            keys.push((
                labels.unused_hole.to_owned(),
                Box::new(move |canvas, at| overlay::hatch(canvas, swatch(at), theme)),
            ));
        }
        let font = Font::regular(0.9 * measure.text);
        let entries = keys.into_iter().map(|(name, sign)| {
            let name = font.clipped(&name, measure.width - 1.3 * side);
            let size = Size::new(1.3 * side + font.width(&name), side);
            let draw: Draw = Box::new(move |canvas, at| {
                sign(canvas, at + Vec2::new(side, side) / 2.0);
                canvas.text(at + Vec2::new(1.3 * side, side / 2.0 + 0.36 * font.size), &name, font, theme.text);
            });
            (size, draw)
        });
        side_by_side(entries, measure.width, Vec2::new(side, 0.3 * side))
    }

    fn assembly(&self, tiles: Tiles, first_page: usize, measure: Measure) -> Note<'_> {
        let most = Size::new(measure.width.min(90.0), (measure.height - 3.0 * measure.text).min(60.0));
        let size = Size::new(
            (most.height * tiles.board.width() / tiles.board.height()).clamp(12.0, most.width),
            (most.width * tiles.board.height() / tiles.board.width()).clamp(8.0, most.height),
        );
        let mut rows = self.paragraph(self.words.labels().assembly_help, None, measure);
        rows.push(row(size.height + 2.0, move |canvas, at| {
            tiles.map(canvas, Rect::from_origin_size(at, size), first_page, self.theme)
        }));
        rows
    }

    fn overlay_help(&self, measure: Measure) -> Note<'_> {
        let labels = self.words.labels();
        if !self.board.design().print.overlay {
            Vec::new()
        } else if self.has_unused_holes {
            self.paragraph(&format!("{} {}", labels.overlay_help, labels.unused_holes_help), None, measure)
        } else {
            self.paragraph(labels.overlay_help, None, measure)
        }
    }

    /// A small plan of each upper floor, which on the board itself lies over other cells.
    fn floor_maps(&self, measure: Measure) -> Note<'_> {
        let (board, theme, grid) = (self.board, self.theme, self.board.grid());
        let caption = Font::regular(0.9 * measure.text);
        let map = |floor: u16| {
            let cells: Vec<_> = grid.cells().filter(|&cell| grid.name(cell).floor == floor).collect();
            let place = |cell| Vec2::new(f64::from(grid.name(cell).column), -f64::from(grid.name(cell).row));
            let extent = super::page::union(
                cells.iter().map(|&cell| Rect::from_origin_size(place(cell).to_point(), (1.0, 1.0))),
            );
            let top = 1.8 * measure.text;
            let pitch = (2.4 * measure.text)
                .min(measure.width / extent.width())
                .min((measure.height - 2.0 * top) / extent.height());
            let name = self.words.floor(floor);
            let size = Size::new((extent.width() * pitch).max(caption.width(&name)), extent.height() * pitch + top);
            let draw: Draw = Box::new(move |canvas, at| {
                canvas.text(at + Vec2::new(0.0, 1.3 * measure.text), &name, caption, theme.text);
                for &cell in &cells {
                    let middle = at
                        + (place(cell) - extent.origin().to_vec2() + Vec2::new(0.5, 0.5)) * pitch
                        + Vec2::new(0.0, top);
                    let region = board.design().regions.iter().position(|region| region.cells.contains(cell));
                    let (tint, ink) = region
                        .map_or((theme.cell, Ink::line(theme.grid, 0.03 * pitch)), |index| theme.region(index, pitch));
                    canvas.draw(Form::Circle(middle, 0.46 * pitch), ink.filled(Some(tint)));
                    let label = grid.name(cell).to_string();
                    match board.design().start[cell.index()] {
                        Some(colour) => marble::draw(canvas, board, theme, colour, middle, 0.38 * pitch),
                        None => canvas.centred_text(
                            middle,
                            &label,
                            Font::regular(0.3 * pitch).shrunk(&label, 0.8 * pitch, 0.0),
                            theme.faint_text,
                        ),
                    }
                }
            });
            (size, draw)
        };
        // Floor 2 shows well enough on the board, unless there are more above it.
        let floors = (2..=grid.floors()).filter(|_| grid.floors() > 2);
        side_by_side(floors.map(map), measure.width, Vec2::new(8.0, 2.0))
    }

    fn examples(&self, measure: Measure) -> Note<'_> {
        let room = Size::new(measure.width, measure.height);
        let pictures = self
            .examples
            .iter()
            .map(|example| example.figure(self.board, self.theme, &*self.words, room, measure.text));
        side_by_side(pictures, measure.width, Vec2::new(3.0 * measure.text, 0.6 * measure.text))
    }

    fn counter_rows(&self, measure: Measure) -> Note<'_> {
        const GAP: f64 = 1.2;
        let diameter = self.board.design().print.marble;
        if diameter > measure.width.min(measure.height - 3.0 * measure.text - GAP) {
            return Vec::new();
        }
        let across = ((measure.width + GAP) / (diameter + GAP)) as usize;
        let rows = self.counters.chunks(across.max(1)).map(|colours| {
            row(diameter + GAP, move |canvas, at| {
                for (index, &colour) in colours.iter().enumerate() {
                    let middle = at + Vec2::new(index as f64 * (diameter + GAP) + diameter / 2.0, diameter / 2.0);
                    marble::draw(canvas, self.board, self.theme, colour, middle, diameter / 2.0);
                }
            })
        });
        rows.collect()
    }
}
