//! The notes that are pictures: the key to the board's marks, the start, floor plans and counters.

use kurbo::{Point, Rect, Size, Vec2};

use super::flow::{Draw, Measure, Note, Row, row, side_by_side, space};
use super::font::Font;
use super::grooves::Sample;
use super::page::{Canvas, Form, Ink, union};
use super::theme::Theme;
use super::view::{Thread, View};
use super::{art, free_lines, gaps, marble, obstacles, overlay};
use crate::board::{Board, Cell, Colour, Tiling};
use crate::describe::{self, Wording};

#[derive(Clone, Copy)]
pub(super) struct Key<'k> {
    pub board: &'k Board,
    pub theme: Theme,
    pub words: &'k dyn Wording,
    pub measure: Measure,
}

impl<'k> Key<'k> {
    /// The side of a sign in the key.
    fn side(self) -> f64 {
        1.5 * self.measure.text
    }

    /// A sign, which is given its middle, before its meaning.
    fn entry(
        self,
        meaning: &str,
        width: f64,
        sign: impl Fn(&mut Canvas, Point) + 'k,
    ) -> (Size, Draw<'k>) {
        const MOST_LINES: usize = 4;
        let side = self.side();
        let indent = 1.3 * side;
        let font = Font::regular(0.9 * self.measure.text);
        let leading = 1.25 * font.size;
        let text_width = (font.width(meaning) + 0.01).min(width - indent);
        let mut lines = font.lines(meaning, text_width);
        lines.truncate(MOST_LINES);
        let size =
            Size::new(indent + text_width, side + leading * lines.len().saturating_sub(1) as f64);
        let draw = move |canvas: &mut Canvas, at: Point| {
            sign(canvas, at + Vec2::new(side, side) / 2.0);
            for (index, line) in lines.iter().enumerate() {
                let baseline = side / 2.0 + 0.36 * font.size + leading * index as f64;
                canvas.line(at + Vec2::new(indent, baseline), line, self.theme.text);
            }
        };
        (size, Box::new(draw))
    }

    pub fn legend(self, has_gaps: bool, has_unused_holes: bool) -> Note<'k> {
        let Self { board, theme, words, measure } = self;
        let labels = words.labels();
        let side = self.side();
        let mut entries = Vec::new();
        for colour in board.colours() {
            entries.push(self.entry(&words.colour(colour), measure.width, move |canvas, at| {
                marble::draw(canvas, board, theme, colour, at, side / 2.0);
            }));
        }
        let mut samples = Vec::new();
        if !board.design().grooves.is_empty() {
            samples.extend([(Sample::Arrow, labels.groove), (Sample::End, labels.groove_end)]);
        }
        let rolling_cells = describe::rolling_cells(board);
        if board.has_crossing_grooves() && !rolling_cells.is_empty() {
            samples.push((Sample::Choice, labels.groove_choice));
        }
        if describe::may_stay_or_roll(board, &rolling_cells) {
            samples.push((Sample::EndingChoice, labels.ending_choice));
        }
        for (sample, meaning) in samples {
            entries.push(self.entry(meaning, measure.width, move |canvas, at| {
                sample.draw(canvas, theme, at, 0.94 * side)
            }));
        }
        let swatch = move |at: Point| Rect::from_center_size(at, (0.9 * side, 0.9 * side));
        for (index, region) in board.design().regions.iter().enumerate() {
            let (tint, ink) = theme.region(index, 1.9 * side);
            entries.push(self.entry(
                &self.words.region(&region.name),
                measure.width,
                move |canvas, at| {
                    canvas.draw(Form::Rect(swatch(at)), ink.filled(Some(tint)));
                },
            ));
        }
        entries.extend(self.marked_lines_entry());
        entries.extend(self.upstairs_entries());
        if has_gaps {
            entries.push(self.entry(labels.gap, measure.width, move |canvas, at| {
                gaps::draw(canvas, &obstacles::corners(swatch(at)), theme, 1.8 * side);
            }));
        }
        if has_unused_holes {
            entries.push(self.entry(labels.unused_hole, measure.width, move |canvas, at| {
                overlay::hatch(canvas, swatch(at), theme);
            }));
        }
        let mut rows = side_by_side(entries, measure.width, Vec2::new(0.7 * side, 0.2 * side));
        let lead = 0.35 * measure.text;
        rows.insert(0, Row { holds_next: true, lead, ..space(lead) });
        rows.push(space(0.2 * measure.text));
        rows
    }

    fn marked_lines_entry(self) -> Option<(Size, Draw<'k>)> {
        let view = View::whole(self.board, self.theme);
        let is_free = view.grid().tiling() == Tiling::Free;
        if !is_free || free_lines::threads(&view).iter().all(|&thread| thread == Thread::Main) {
            return None;
        }
        let side = self.side();
        Some(self.entry(self.words.labels().marked_line, self.measure.width, move |canvas, at| {
            let corner = at + Vec2::new(-0.4, -0.4) * side;
            for way in [Vec2::new(0.85, 0.0), Vec2::new(0.0, 0.85)] {
                canvas.draw(
                    Form::line(corner, corner + way * side),
                    self.theme.marked_line(0, 2.6 * side),
                );
            }
        }))
    }

    fn upstairs_entries(self) -> Vec<(Size, Draw<'k>)> {
        let labels = self.words.labels();
        let floors = self.board.grid().floors();
        let side = self.side();
        let signs: [(bool, &str, &[f64]); 2] = [
            (floors > 1, labels.upstairs, &[0.36]),
            (floors > 3, labels.outer_ring, &[0.47, 0.33]),
        ];
        let entry = |(_, meaning, radii): (bool, &str, &'static [f64])| {
            self.entry(meaning, self.measure.width, move |canvas, at| {
                for radius in radii {
                    let ink = Ink::line(self.theme.grid, 0.3).filled(Some(self.theme.cell));
                    canvas.draw(Form::Circle(at, radius * side), ink);
                }
            })
        };
        signs.into_iter().filter(|sign| sign.0).map(entry).collect()
    }

    /// The start position in small, beside its caption and the meaning of the start marks.
    pub fn start(self) -> Note<'k> {
        /// The distance between the diagram's cells, at which the marbles can still be told apart.
        const LEAST_PITCH: f64 = 3.4;
        /// What fits under an overlay on A4.
        const HEIGHT: f64 = 33.0;
        let Self { board, theme, words, measure } = self;
        let Some(&colour) = board.design().start.iter().flatten().next() else { return Vec::new() };
        let labels = words.labels();
        let real = View { shown: board.grid().ground().collect(), ..View::whole(board, theme) };
        let whole = real.bounds().size();
        let within = |width: f64, height: f64| (width / whole.width).min(height / whole.height);
        let usual = within(0.52 * measure.width, HEIGHT).min(1.7 * measure.text / real.unit());
        let largest =
            within(measure.width, (measure.height - 9.0 * measure.text).max(0.3 * measure.height));
        let scale = usual.max(LEAST_PITCH / real.unit()).min(largest);
        let picture = whole * scale;
        let view = View { scale, ..real };

        let indent = picture.width + measure.text;
        let is_beside = measure.width - indent >= 8.0 * measure.text;
        let width = if is_beside { measure.width - indent } else { measure.width };
        let side = self.side();
        let (size, meaning) = self.entry(labels.start_mark, width, move |canvas, at| {
            marble::draw_start_mark(canvas, board, theme, colour, at, 0.33 * side);
        });
        let font = Font::bold(1.12 * measure.text).shrunk(labels.start_diagram, width, 0.0);
        let caption_height = 2.1 * measure.text + size.height;
        let caption = move |canvas: &mut Canvas, at: Point| {
            canvas.text(
                at + Vec2::new(0.0, 1.3 * measure.text),
                labels.start_diagram,
                font,
                theme.arrow,
            );
            meaning(canvas, at + Vec2::new(0.0, 1.9 * measure.text));
        };
        let diagram = move |canvas: &mut Canvas, at: Point| {
            canvas
                .place(art::draw(&view, &board.design().start, false), at - view.bounds().origin());
        };
        let below = 0.5 * measure.text;
        if !is_beside {
            let mut heading = row(caption_height, caption);
            heading.holds_next = true;
            return vec![heading, row(picture.height + below, diagram)];
        }
        vec![row(picture.height.max(caption_height) + below, move |canvas, at| {
            diagram(canvas, at);
            caption(canvas, at + Vec2::new(indent, 0.0));
        })]
    }

    /// A small plan of each upper floor, which on the board itself lies over other cells.
    pub fn floor_plans(self) -> Note<'k> {
        let grid = self.board.grid();
        let starts_upstairs =
            self.board.design().start[grid.ground().count()..].iter().any(Option::is_some);
        // An empty floor 2 shows well enough on the board, unless there are more above it.
        if grid.floors() <= 2 && !starts_upstairs {
            return Vec::new();
        }
        side_by_side(
            (2..=grid.floors()).map(|floor| self.floor_plan(floor)),
            self.measure.width,
            Vec2::new(8.0, 2.0),
        )
    }

    fn floor_plan(self, floor: u16) -> (Size, Draw<'k>) {
        let measure = self.measure;
        let grid = self.board.grid();
        let cells: Vec<Cell> =
            grid.cells().filter(|&cell| grid.name(cell).floor == floor).collect();
        let place =
            |cell| Point::new(f64::from(grid.name(cell).column), -f64::from(grid.name(cell).row));
        let extent =
            union(cells.iter().map(|&cell| Rect::from_center_size(place(cell), (1.0, 1.0))));
        let top = 1.8 * measure.text;
        let largest =
            (measure.width / extent.width()).min((measure.height - 2.0 * top) / extent.height());
        let pitch = (2.6 * measure.text).min(largest);
        let name = self.words.floor(floor);
        let font = Font::regular(0.9 * measure.text);
        let size = Size::new(
            (extent.width() * pitch).max(font.width(&name)),
            extent.height() * pitch + top,
        );
        let draw = move |canvas: &mut Canvas, at: Point| {
            canvas.text(at + Vec2::new(0.0, 1.3 * measure.text), &name, font, self.theme.text);
            for &cell in &cells {
                self.plan_cell(
                    canvas,
                    cell,
                    at + (place(cell) - extent.origin()) * pitch + Vec2::new(0.0, top),
                    pitch,
                );
            }
        };
        (size, Box::new(draw))
    }

    fn plan_cell(self, canvas: &mut Canvas, cell: Cell, middle: Point, pitch: f64) {
        let Self { board, theme, .. } = self;
        let region = board.design().regions.iter().position(|region| region.cells.contains(cell));
        let plain = (theme.cell, Ink::line(theme.grid, 0.03 * pitch));
        let (tint, ink) = region.map_or(plain, |index| theme.region(index, pitch));
        canvas.draw(Form::Circle(middle, 0.46 * pitch), ink.filled(Some(tint)));
        if let Some(colour) = board.design().start[cell.index()] {
            marble::draw(canvas, board, theme, colour, middle, 0.38 * pitch);
        } else {
            let name = board.grid().name(cell).to_string();
            canvas.centred_text(
                middle,
                &name,
                Font::regular(0.32 * pitch).shrunk(&name, 0.8 * pitch, 0.0),
                theme.name,
            );
        }
    }

    pub fn counters(self, colours: &'k [Colour]) -> Note<'k> {
        const GAP: f64 = 1.2;
        let Self { board, theme, measure, .. } = self;
        let diameter = board.design().print.marble;
        if diameter > measure.width.min(measure.height - 3.0 * measure.text - GAP) {
            return Vec::new();
        }
        let across = ((measure.width + GAP) / (diameter + GAP)) as usize;
        let rows = colours.chunks(across.max(1)).map(|colours| {
            row(diameter + GAP, move |canvas, at| {
                for (index, &colour) in colours.iter().enumerate() {
                    let middle = at
                        + Vec2::new(
                            index as f64 * (diameter + GAP) + diameter / 2.0,
                            diameter / 2.0,
                        );
                    let name = self.words.colour(colour);
                    marble::draw_counter(
                        canvas,
                        board,
                        theme,
                        colour,
                        &name,
                        middle,
                        diameter / 2.0,
                    );
                }
            })
        });
        rows.collect()
    }
}
