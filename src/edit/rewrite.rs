//! Taking statements out and putting others in, without losing a comment.

use super::document::Document;
use crate::diagnostic::Span;
use crate::syntax::tree::{Layout, Statement};

const BLANKS: [char; 2] = [' ', '\t'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

fn after_line_end(text: &str) -> Option<&str> {
    ["\r\n", "\n", "\r"].iter().find_map(|end| text.strip_prefix(end))
}

fn is_at_line_start(before: &str) -> bool {
    let before = before.trim_end_matches(BLANKS);
    before.is_empty() || before.ends_with(LINE_ENDS)
}

/// Closes the hole between two texts where a statement stood, and gives what is left of the second.
fn close_up<'t>(before: &mut String, after: &'t str) -> &'t str {
    let after = after.trim_start_matches(BLANKS);
    let Some(next_line) = after_line_end(after) else { return after };
    if is_at_line_start(before) {
        before.truncate(before.trim_end_matches(BLANKS).len());
    }
    if !before.ends_with("\n\n") {
        return next_line;
    }
    // It was a paragraph of its own, and one of the empty lines round it goes too.
    if next_line.is_empty() {
        before.pop();
    }
    after_line_end(next_line).unwrap_or(next_line)
}

impl Document<'_> {
    /// Takes out some statements, but not the comments in them, and puts other lines in place of
    /// the first. If there are none, the lines go after the last statement that they should follow.
    pub fn replace(
        &self,
        is_old: impl Fn(&Statement) -> bool,
        lines: &str,
        follows: impl Fn(&Statement) -> bool,
    ) -> String {
        let old = self.spans(is_old);
        if old.is_empty() && !lines.is_empty() {
            let leader = self.spans(follows).pop();
            let offset = leader.map_or(self.text.trim_end().len(), |leader| leader.end);
            return self.with_lines_after(offset, lines);
        }
        let replacements = [lines].into_iter().chain(std::iter::repeat(""));
        self.rewrite(old.into_iter().zip(replacements))
    }

    /// Adds lines below the one that holds a place.
    pub(super) fn with_lines_after(&self, offset: usize, lines: &str) -> String {
        let rest_of_line = self.text[offset..].find(LINE_ENDS);
        let line_end = rest_of_line.map_or(self.text.len(), |length| offset + length);
        let (before, after) = self.text.split_at(line_end);
        format!("{before}\n{lines}{after}")
    }

    /// Puts new text in place of some spans, which are given in the order of the source. The
    /// comments inside a span go on lines of their own before its new text.
    pub(super) fn rewrite<S: AsRef<str>>(
        &self,
        changes: impl IntoIterator<Item = (Span, S)>,
    ) -> String {
        let mut text = String::new();
        let mut read = 0;
        let mut comments = self.comments().peekable();
        for (span, new) in changes {
            text += &self.text[read.min(span.start)..span.start];
            while let Some(comment) = comments.next_if(|comment| comment.span.start < span.end) {
                if comment.span.start > span.start {
                    let indent = text[text.trim_end_matches(BLANKS).len()..].to_owned();
                    let indent = if is_at_line_start(&text) { indent.as_str() } else { "" };
                    text += &format!("{}\n{indent}", comment.text(self.text));
                }
            }
            text += new.as_ref();
            let mut rest = &self.text[span.end..];
            if new.as_ref().is_empty() {
                rest = close_up(&mut text, rest);
            }
            read = self.text.len() - rest.len();
        }
        text + &self.text[read..]
    }

    pub fn without_comments(&self) -> String {
        let is_points =
            |statement: &Statement| matches!(statement, Statement::Layout(Layout::Points(_)));
        let points: Vec<_> =
            self.spans(is_points).iter().map(|span| span.start..span.end).collect();
        self.rewrite(self.comments().map(|comment| {
            // Among points, an empty line counts.
            let is_alone = is_at_line_start(&self.text[..comment.span.start])
                && !points.iter().any(|picture| picture.contains(&comment.span.start));
            (comment.span, if is_alone { "" } else { " " })
        }))
    }
}
