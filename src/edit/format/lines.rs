//! Sets a source's tokens in tidy lines.

use rustc_hash::FxHashMap;

use super::pictures::{Kept, Pictures};
use crate::syntax::tree::PointsPicture;
use crate::syntax::{Kind, Meaning, Token};
use crate::text;

#[derive(Default)]
struct Line<'l> {
    depth: usize,
    code: String,
    comment: Option<&'l str>,
}

impl Line<'_> {
    fn width(&self) -> usize {
        2 * self.depth + self.code.chars().count()
    }

    fn is_empty(&self) -> bool {
        self.code.is_empty() && self.comment.is_none()
    }

    fn has_both(&self) -> bool {
        !self.code.is_empty() && self.comment.is_some()
    }
}

struct Setter<'s> {
    source: &'s str,
    /// By where the written row begins.
    picture_rows: FxHashMap<usize, String>,
    lines: Vec<Line<'s>>,
    depth: usize,
    /// The latest token that is no comment.
    last_code: Option<Token>,
    /// Where the latest token of any kind ends.
    read: Option<usize>,
}

pub(super) fn tidy(source: &str, tokens: &[Token], pictures: Pictures) -> String {
    let mut setter = Setter {
        source,
        picture_rows: pictures.rows,
        lines: Vec::new(),
        depth: 0,
        last_code: None,
        read: None,
    };
    let mut kept_until = 0;
    for &token in tokens {
        if token.span.start < kept_until {
            continue;
        }
        setter.add(token);
        match pictures.kept.get(&token.span.end).filter(|_| token.kind == Kind::Open) {
            Some(Kept::Doubtful(body)) => {
                setter.add_as_written(&source[body.start..body.end]);
                kept_until = body.end;
            }
            Some(Kept::Points(points)) => {
                setter.add_points(points);
                kept_until = points.body.end;
            }
            None => {}
        }
    }
    join(&setter.lines)
}

impl<'s> Setter<'s> {
    fn add(&mut self, token: Token) {
        let gap = self.read.map(|read| &self.source[read..token.span.start]);
        self.read = Some(token.span.end);
        if token.kind == Kind::Close {
            self.depth -= 1;
        }
        self.break_line_before(token.kind, gap.map_or(1, line_breaks));
        match token.kind {
            Kind::Comment => {
                if let Some(line) = self.lines.last_mut() {
                    line.comment = Some(token.text(self.source));
                }
            }
            Kind::Open => self.open_block(token),
            _ => self.add_code(token),
        }
    }

    fn follows(&self, kind: Kind) -> bool {
        self.last_code.is_some_and(|last| last.kind == kind)
    }

    fn break_line_before(&mut self, kind: Kind, written_breaks: usize) {
        let has_comment = self.lines.last().is_some_and(|line| line.comment.is_some());
        let begins_line = match kind {
            Kind::Open => false,
            Kind::Close => true,
            Kind::Comment => written_breaks > 0 || has_comment,
            _ => written_breaks > 0 || self.follows(Kind::Open),
        };
        if !begins_line {
            return;
        }
        let continues = self.follows(Kind::Comma);
        let may_stand_apart = kind != Kind::Close && !continues && !self.follows(Kind::Open);
        if written_breaks > 1 && may_stand_apart {
            self.lines.push(Line::default());
        }
        self.lines.push(Line { depth: self.depth + usize::from(continues), ..Line::default() });
    }

    /// The brace joins its statement, and any comments that stood between them go inside.
    fn open_block(&mut self, brace: Token) {
        let statement = self.lines.iter().rposition(|line| !line.code.is_empty());
        let between = self.lines.split_off(statement.map_or(0, |index| index + 1));
        self.add_code(brace);
        self.depth += 1;
        let comments = between.into_iter().filter(|line| line.comment.is_some());
        self.lines.extend(comments.map(|line| Line { depth: self.depth, ..line }));
    }

    fn add_code(&mut self, token: Token) {
        let source = self.source;
        let is_sign = |token: Token, signs: [&str; 2]| {
            token.kind == Kind::Sign && signs.contains(&token.text(source))
        };
        let is_tight = matches!(token.kind, Kind::Comma | Kind::Unit)
            || is_sign(token, [":", ")"])
            || self.last_code.is_some_and(|last| is_sign(last, [":", "("]));
        self.last_code = Some(token);
        let Some(line) = self.lines.last_mut() else { return };
        if !line.code.is_empty() && !is_tight {
            line.code.push(' ');
        }
        let row = self.picture_rows.remove(&token.span.start);
        line.code += &row.unwrap_or_else(|| spelling(token, source));
    }

    /// Some rows, set in together but otherwise unchanged.
    fn add_as_written(&mut self, body: &str) {
        const BLANKS: [char; 2] = [' ', '\t'];
        let rows = || body.split(['\n', '\r']).filter(|row| !row.trim().is_empty());
        let indents = rows().map(|row| row.len() - row.trim_start_matches(BLANKS).len());
        let margin = indents.min().unwrap_or(0);
        for row in rows() {
            let code = row[margin..].trim_end_matches(BLANKS).to_owned();
            self.lines.push(Line { depth: self.depth, code, comment: None });
        }
    }

    /// The lines of a picture of points move together, and the empty ones among them stay.
    fn add_points(&mut self, points: &PointsPicture) {
        let source = self.source;
        let mut lines = Vec::new();
        for (index, line) in points.lines.iter().enumerate() {
            let indent = " ".repeat(if index == 0 { points.indent } else { 0 });
            let code = (indent + &line.value).trim_end().to_owned();
            let rest = source[line.span.end..points.body.end].split(['\n', '\r']).next();
            let comment =
                rest.map(|it| it.trim_end_matches([' ', '\t'])).filter(|it| !it.is_empty());
            lines.push(Line { depth: self.depth, code, comment });
        }
        // A tab is a mistake here, and is left where it can be seen.
        let indent =
            |line: &Line| line.code.chars().take_while(|&c| c.is_whitespace() && c != '\t').count();
        let margin =
            lines.iter().filter(|line| !line.code.is_empty()).map(indent).min().unwrap_or(0);
        for line in &mut lines {
            line.code = line.code.chars().skip(margin).collect();
        }
        if let (Some(head), Some(first)) = (self.lines.last_mut(), lines.first_mut())
            && head.comment.is_none()
            && first.code.is_empty()
        {
            head.comment = first.comment.take();
        }
        let first = lines.iter().position(|line| !line.is_empty()).unwrap_or(0);
        let end = lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
        let plain = |line: Line<'s>| if line.is_empty() { Line::default() } else { line };
        self.lines.extend(lines.drain(first..end).map(plain));
    }
}

fn line_breaks(gap: &str) -> usize {
    gap.matches(['\n', '\r']).count() - gap.matches("\r\n").count()
}

fn spelling(token: Token, source: &str) -> String {
    let written = token.text(source);
    match token.kind {
        Kind::Keyword if written.eq_ignore_ascii_case("color") => "colour".to_owned(),
        Kind::Keyword if written.eq_ignore_ascii_case("checkered") => "chequered".to_owned(),
        Kind::Keyword if written.eq_ignore_ascii_case("neighbors") => "neighbours".to_owned(),
        Kind::Keyword
        | Kind::Direction
        | Kind::Name(Meaning::Cell)
        | Kind::Definition(Meaning::Cell) => text::fold(written),
        Kind::Number => text::fold(written).replace(',', "."),
        Kind::Unit if written.len() > 2 || written == "°" => "deg".to_owned(),
        Kind::Unit => written.to_ascii_lowercase(),
        Kind::Times => "x".to_owned(),
        Kind::PictureRow => written.split_whitespace().collect::<Vec<_>>().join(" "),
        Kind::Text => {
            let mut inside = written.chars();
            inside.next();
            inside.next_back();
            // Between straight quotes, these would mean something else.
            if inside.as_str().ends_with('\\') || inside.as_str().contains('"') {
                written.to_owned()
            } else {
                format!("\"{}\"", inside.as_str())
            }
        }
        _ => written.to_owned(),
    }
}

/// The comments at the ends of neighbouring lines begin in one column, which a very long line does
/// not move.
fn join(lines: &[Line]) -> String {
    const WIDEST_ALIGNED: usize = 200;
    const GAP: usize = 2;
    let mut text = String::new();
    for group in lines.chunk_by(|a, b| a.has_both() && b.has_both()) {
        let widths = group.iter().map(Line::width);
        let widest = widths.filter(|&width| width <= WIDEST_ALIGNED).max().unwrap_or(0);
        for line in group {
            text += &"  ".repeat(line.depth);
            text += &line.code;
            if line.has_both() {
                text += &" ".repeat(widest.saturating_sub(line.width()) + GAP);
            }
            text += line.comment.unwrap_or_default();
            text.push('\n');
        }
    }
    text
}
