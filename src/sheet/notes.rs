//! All that a sheet has besides the board: description, legend, rules, examples and counters.
//!
//! Each note is a stack of rows, measured at once but drawn only when a layout is chosen.

use kurbo::{Point, Rect, Size, Vec2};

use super::example::{self, Example};
use super::flow::{Block, Kind, Measure, Note, Row, Topic, row, side_by_side, space};
use super::font::{Font, Line};
use super::key::Key;
use super::page::Canvas;
use super::theme::Theme;
use super::tiles::Tiles;
use super::view::View;
use super::{SheetOptions, gaps, marble, overlay};
use crate::board::{Board, Colour, Overlay};
use crate::describe::{self, Section, Wording};

pub(super) struct Notes<'n> {
    board: &'n Board,
    theme: Theme,
    words: Box<dyn Wording + 'n>,
    sections: Vec<Section>,
    examples: Vec<Example>,
    counters: Vec<Colour>,
    has_gaps: bool,
    has_unused_holes: bool,
}

/// As many counters of each colour as a game can need.
pub(super) fn counters(board: &Board) -> Vec<Colour> {
    let (cells, players) = (board.grid().len(), &board.design().players);
    let placed = |colour: Colour| {
        board.start_count(colour)
            + players.get(colour.index()).map_or(0, |player| player.setup_count() as usize)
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
        None if take_turns && board.design().last_starts => {
            placed(colour) + room.div_ceil(players.len())
        }
        None if take_turns => {
            placed(colour) + room.saturating_sub(colour.index()).div_ceil(players.len())
        }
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
            counters: if options.counters && board.design().print.copies == 1 {
                counters(board)
            } else {
                Vec::new()
            },
            has_gaps: overlay.is_none() && !gaps::enclosed(view).is_empty(),
            has_unused_holes: overlay
                .is_some_and(|overlay| !overlay::unused_holes(view, overlay).is_empty()),
            words,
        }
    }

    /// In the order of reading. `tiles` come with the number of their first page.
    /// With `goal_first`, the goals also stand ahead of the rules.
    pub fn all(
        &self,
        measure: Measure,
        tiles: Option<(Tiles, usize)>,
        goal_first: bool,
    ) -> Vec<Block<'_>> {
        let column = measure.column();
        let labels = self.words.labels();
        let key =
            |measure| Key { board: self.board, theme: self.theme, words: &*self.words, measure };
        let text = |topic, rows| Block { kind: Kind::Text, topic, rows };
        let pictures = |rows| Block { kind: Kind::Pictures, topic: Topic::Other, rows };
        let mut blocks = Vec::new();
        for about in self.board.about() {
            blocks.push(Block::paragraph(
                Topic::Other,
                self.lines(about, Font::regular(column.text), None, column),
            ));
        }
        for goal in self.sections.iter().filter(|_| goal_first).flat_map(|section| &section.goals) {
            blocks.push(Block::paragraph(
                Topic::Goal,
                self.paragraph(&goal.text, goal.player, column),
            ));
        }
        blocks.push(text(Topic::Key, key(column).legend(self.has_gaps, self.has_unused_holes)));
        blocks.push(text(Topic::Key, key(column).start()));
        if let Some((tiles, first)) = tiles {
            let assembly = self.assembly(tiles, first, column);
            blocks.push(text(Topic::Assembly, self.headed(labels.assembly, assembly, column)));
            // The advice beside the frame may fall between two tiles.
            let advice = self.headed(labels.overlay, self.overlay_help(column), column);
            blocks.push(Block::paragraph(Topic::Other, advice));
        }
        for section in &self.sections {
            for (index, paragraph) in section.paragraphs.iter().enumerate() {
                let rows = self.paragraph(&paragraph.text, paragraph.player, column);
                let rows =
                    if index == 0 { self.headed(section.heading, rows, column) } else { rows };
                blocks.push(Block::paragraph(Topic::Rules, rows));
            }
        }

        blocks.push(pictures(key(measure).floor_plans()));
        blocks.push(pictures(self.headed(labels.examples, self.examples(measure), measure)));
        let counters = self.headed(labels.counters, key(measure).counters(&self.counters), measure);
        blocks.push(Block { kind: Kind::Counters, topic: Topic::Other, rows: counters });
        blocks.retain(|block| !block.rows.is_empty());
        blocks
    }

    fn headed<'r>(&'r self, heading: &'r str, mut rows: Note<'r>, measure: Measure) -> Note<'r> {
        let font = Font::bold(1.12 * measure.text).shrunk(heading, measure.width, 0.0);
        let paint = self.theme.arrow;
        let draw = move |canvas: &mut Canvas, at: Point| {
            canvas.text(at + Vec2::new(0.0, 1.55 * measure.text), heading, font, paint)
        };
        if !rows.is_empty() {
            rows.insert(
                0,
                Row {
                    holds_next: true,
                    lead: 0.55 * measure.text,
                    ..row(2.15 * measure.text, draw)
                },
            );
        }
        rows
    }

    /// A paragraph for one player is set in, behind their marble and name.
    fn paragraph<'r>(&'r self, text: &str, player: Option<Colour>, measure: Measure) -> Note<'r> {
        let text = self.words.addressed(player, text);
        self.lines(&text, Font::regular(measure.text).prose(), player, measure)
    }

    fn lines<'r>(
        &'r self,
        text: &str,
        font: Font,
        player: Option<Colour>,
        measure: Measure,
    ) -> Note<'r> {
        let size = font.size;
        let indent = player.map_or(0.0, |_| 1.6 * size);
        let line = |(index, line): (usize, Line)| {
            row(1.36 * size, move |canvas, at| {
                canvas.line(at + Vec2::new(indent, size), &line, self.theme.text);
                if let Some(seat) = player.filter(|_| index == 0) {
                    marble::draw(
                        canvas,
                        self.board,
                        self.theme,
                        seat,
                        at + Vec2::new(0.6, 0.66) * size,
                        0.6 * size,
                    );
                }
            })
        };
        font.lines(text, measure.width - indent)
            .into_iter()
            .enumerate()
            .map(line)
            .chain([space(0.4 * size)])
            .collect()
    }

    fn assembly(&self, tiles: Tiles, first_page: usize, measure: Measure) -> Note<'_> {
        let most =
            Size::new(measure.width.min(90.0), (measure.height - 3.0 * measure.text).min(60.0));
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
        if !self.board.design().print.overlay {
            return Vec::new();
        }
        self.paragraph(
            &overlay::advice(self.words.labels(), self.has_unused_holes).join(" "),
            None,
            measure,
        )
    }

    fn examples(&self, measure: Measure) -> Note<'_> {
        let room = Size::new(measure.width, measure.height);
        let pictures = self.examples.iter().map(|example| {
            example.figure(self.board, self.theme, &*self.words, room, measure.text)
        });
        side_by_side(pictures, measure.width, Vec2::new(3.0 * measure.text, 0.6 * measure.text))
    }
}
