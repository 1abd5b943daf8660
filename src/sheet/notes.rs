//! All that a sheet has besides the board: description, key, rules, examples and counters.
//!
//! Each note is a stack of rows, measured at once but drawn only when a layout is chosen.

use kurbo::{Point, Rect, Size, Vec2};

use super::example::{self, Example};
use super::flow::{Block, Kind, Measure, Note, Row, Subject, row, side_by_side, space};
use super::font::{Font, WrappedLine};
use super::key::Key;
use super::options::SheetOptions;
use super::overlay::{self, Advice};
use super::page::Canvas;
use super::style::Style;
use super::theme::Theme;
use super::tiles::Tiles;
use super::view::View;
use super::words::{SheetAdvice, SheetHeading};
use super::{counters, floor_plans, marble, shapes, standing, start};
use crate::board::{Board, Colour, Overlay, Piece};
use crate::describe::{self, Paragraph, Section};
use crate::engine::Game;
use crate::messages::Language;

pub(super) struct Notes<'n> {
    board: &'n Board,
    /// Whose position is shown in place of the start.
    game: Option<&'n Game<'n>>,
    theme: Theme,
    language: Language,
    key: Key,
    sections: Vec<Section>,
    examples: Vec<Example<'n>>,
    counters: Vec<Piece>,
    has_unused_holes: bool,
}

impl<'n> Notes<'n> {
    pub fn new(
        view: &View<'n>,
        game: Option<&'n Game<'n>>,
        options: &SheetOptions,
        overlay: Option<Overlay>,
    ) -> Self {
        let View { board, theme, .. } = *view;
        let language = options.language;
        let has_counters = options.counters && board.design().print.copies == 1;
        Self {
            board,
            game,
            theme,
            language,
            key: Key::new(view, overlay, language),
            sections: if options.rules { describe::sections(board, language) } else { Vec::new() },
            examples: if options.rules { example::find(board, language) } else { Vec::new() },
            counters: if has_counters { counters::needed(board) } else { Vec::new() },
            has_unused_holes: !overlay::unused_holes(view, overlay).is_empty(),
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
        let wide = Style { board: self.board, theme: self.theme, language: self.language, measure };
        let column = wide.column();
        let text = |subject, rows| Block { kind: Kind::Text, subject, rows };
        let across = |kind, rows| Block { kind, subject: Subject::Other, rows };
        let mut blocks = self.game.map_or(Vec::new(), |game| standing(column, game));
        for about in self.board.about_in(self.language) {
            let rows = lines(column, about, Font::regular(measure.text), None);
            blocks.push(Block::paragraph(Subject::Other, rows));
        }
        if goal_first {
            for goal in self.sections.iter().flat_map(|section| &section.goals) {
                blocks.push(Block::paragraph(Subject::Goal, rule(column, goal)));
            }
        }
        blocks.push(text(Subject::Key, self.key.note(column)));
        if self.game.is_none() {
            blocks.push(text(Subject::Key, start::note(column)));
        }
        blocks.push(text(Subject::Key, shapes::note(column)));
        if let Some((tiles, first_page)) = tiles {
            blocks.push(text(Subject::Assembly, assembly(column, tiles, first_page)));
            // The advice beside the frame may fall between two tiles.
            if self.board.design().print.overlay {
                blocks.push(Block::paragraph(Subject::Other, self.overlay_advice(column)));
            }
        }
        blocks.extend(rules(column, &self.sections));
        let position = self.game.map(|game| game.state().position());
        blocks.push(across(Kind::Pictures, floor_plans::note(wide, position)));
        blocks.push(across(Kind::Pictures, self.examples(wide)));
        blocks.push(across(Kind::Counters, self.counters(wide)));
        blocks.retain(|block| !block.rows.is_empty());
        blocks
    }

    fn overlay_advice<'r>(&self, style: Style<'r>) -> Note<'r> {
        let advice = Advice::new(self.language, self.has_unused_holes).whole();
        headed(style, style.say(SheetHeading::Overlay), prose(style, &advice, None))
    }

    fn counters<'r>(&'r self, style: Style<'r>) -> Note<'r> {
        headed(style, style.say(SheetHeading::Counters), counters::note(style, &self.counters))
    }

    fn examples<'r>(&'r self, style: Style<'r>) -> Note<'r> {
        let Measure { width, height, text } = style.measure;
        let room = Size::new(width, height);
        let figures =
            self.examples.iter().map(|example| example.figure(self.board, self.theme, room, text));
        let rows = side_by_side(figures, width, Vec2::new(3.0 * text, 0.6 * text));
        headed(style, style.say(SheetHeading::Examples), rows)
    }
}

/// A block a paragraph, each section under its heading.
pub(super) fn rules<'r>(column: Style<'r>, sections: &[Section]) -> Vec<Block<'r>> {
    let mut blocks = Vec::new();
    for section in sections {
        for (index, paragraph) in section.paragraphs.iter().enumerate() {
            let mut rows = rule(column, paragraph);
            if index == 0 {
                rows = headed(column, section.heading.clone(), rows);
            }
            blocks.push(Block::paragraph(Subject::Rules, rows));
        }
    }
    blocks
}

/// How a game stands, and the moves that have led there.
fn standing<'r>(column: Style<'r>, game: &Game) -> Vec<Block<'r>> {
    let [now, moves] = standing::paragraphs(game).map(|it| prose(column, &column.say(it), None));
    vec![
        Block::paragraph(Subject::Key, headed(column, column.say(SheetHeading::Position), now)),
        Block::paragraph(Subject::Other, moves),
    ]
}

/// The rows under a heading, unless there are none.
pub(super) fn headed<'r>(style: Style<'r>, heading: String, mut rows: Note<'r>) -> Note<'r> {
    if rows.is_empty() {
        return rows;
    }
    let Measure { width, text, .. } = style.measure;
    let font = style.heading_font().shrunk(&heading, width, 0.0);
    let draw = move |canvas: &mut Canvas, at: Point| {
        canvas.text(at + Vec2::new(0.0, 1.55 * text), &heading, font, style.theme.arrow);
    };
    rows.insert(0, Row { holds_next: true, lead: 0.55 * text, ..row(2.15 * text, draw) });
    rows
}

fn rule<'r>(style: Style<'r>, paragraph: &Paragraph) -> Note<'r> {
    prose(style, &paragraph.text, paragraph.player)
}

pub(super) fn prose<'r>(style: Style<'r>, text: &str, player: Option<Colour>) -> Note<'r> {
    lines(style, text, Font::regular(style.measure.text).prose(), player)
}

/// A paragraph. One for a single player is set in, behind their marble.
pub(super) fn lines<'r>(
    style: Style<'r>,
    text: &str,
    font: Font,
    player: Option<Colour>,
) -> Note<'r> {
    let Style { board, theme, measure, .. } = style;
    let size = font.size;
    let indent = if player.is_some() { 1.6 * size } else { 0.0 };
    let as_row = |(index, line): (usize, WrappedLine)| {
        row(1.36 * size, move |canvas, at| {
            canvas.line(at + Vec2::new(indent, size), &line, theme.text);
            if index == 0
                && let Some(seat) = player
            {
                let middle = at + Vec2::new(0.6, 0.66) * size;
                marble::draw(canvas, board, theme, Piece::plain(seat), middle, 0.6 * size);
            }
        })
    };
    let lines = font.lines(text, measure.width - indent);
    lines.into_iter().enumerate().map(as_row).chain([space(0.4 * size)]).collect()
}

/// How to join the tiles, over their map.
fn assembly(style: Style<'_>, tiles: Tiles, first_page: usize) -> Note<'_> {
    let measure = style.measure;
    let most = Size::new(measure.width.min(90.0), (measure.height - 3.0 * measure.text).min(60.0));
    let size = Size::new(
        (most.height * tiles.board.width() / tiles.board.height()).clamp(12.0, most.width),
        (most.width * tiles.board.height() / tiles.board.width()).clamp(8.0, most.height),
    );
    let mut rows = prose(style, &style.say(SheetAdvice::Assembly), None);
    rows.push(row(size.height + 2.0, move |canvas, at| {
        tiles.map(canvas, Rect::from_origin_size(at, size), first_page, style.theme);
    }));
    headed(style, style.say(SheetHeading::Assembly), rows)
}
