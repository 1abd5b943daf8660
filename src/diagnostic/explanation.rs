//! Each code's explanation, read from its section of the manual so that the two are one text.

use super::Code;

const MANUAL: &str = include_str!("../../docs/diagnostics.md");

/// Why something is a mistake, with an example that makes it and one that does not.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The reason and the cure, as a paragraph or two of Markdown.
    pub text: &'static str,
    /// A whole file with the mistake.
    pub wrong: &'static str,
    /// A whole file without it.
    pub right: &'static str,
}

impl Code {
    /// The long form of the code, as `totike explain` shows it.
    pub fn explanation(self) -> Explanation {
        let section = MANUAL
            .split("\n### ")
            .filter_map(|section| section.split_once('\n'))
            .find(|(heading, _)| heading.trim() == self.name())
            .map_or("", |(_, body)| body);
        let parts: Vec<&'static str> = section.split("```").collect();
        let example = |index: usize| {
            let fenced = parts.get(index).and_then(|part| part.split_once('\n'));
            fenced.map_or("", |(_, body)| body)
        };
        Explanation {
            text: parts.first().map_or("", |text| text.trim().trim_end_matches("Wrong:").trim()),
            wrong: example(1),
            right: example(3),
        }
    }
}
