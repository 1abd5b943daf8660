//! One change to a line.

use std::ops::Range;

use super::advice::SlipAdvice;

pub(super) struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
    /// A respelling needs none.
    pub advice: Option<SlipAdvice>,
}

impl Edit {
    /// The changed line, with its spaces put right, and where the new text ends in it.
    pub fn apply(&self, line: &str) -> (String, usize) {
        let mut before = &line[..self.bytes.start];
        let mut after = &line[self.bytes.end..];
        if before.is_empty() && self.text.is_empty() {
            after = after.trim_start();
        }
        if self.text.is_empty() || self.text.starts_with([',', '\n']) {
            before = before.trim_end_matches([' ', '\t']);
        }

        let mut changed = before.to_owned();
        // A sign may touch the word before it, as in `1-3`; the word that replaces it may not.
        let replaces_sign = line[self.bytes.clone()].starts_with(|c: char| !c.is_alphanumeric());
        let would_touch = before.ends_with(|c: char| !c.is_whitespace())
            && self.text.starts_with(|c: char| !c.is_whitespace() && c != ',');
        if replaces_sign && would_touch {
            changed.push(' ');
        }
        changed.push_str(&self.text);
        let end = changed.len();

        let is_parted = changed.is_empty() || self.text.ends_with(' ');
        if !is_parted && after.starts_with(char::is_alphanumeric) {
            changed.push(' ');
        }
        (changed + after, end)
    }
}
