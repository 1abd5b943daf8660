//! Each code's explanation, read from its section of the manual so that the two are one text.
//!
//! The catalogues hold the translations, chosen by the code's name.

use super::Code;
use crate::messages::{Language, Message, messages};

messages! {
    enum CodeText {
        Summary { code: &'static str, english: &'static str },
        Explanation { code: &'static str, english: &'static str },
    }
}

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
        let (text, examples) = self.section().split_once("\nWrong:\n").unwrap_or_default();
        // Every second piece lies between two fences, and its first line names the kind of file.
        let fenced = examples.split("```").skip(1).step_by(2);
        let mut files = fenced.filter_map(|block| block.split_once('\n')).map(|(_, file)| file);
        let wrong = files.next().unwrap_or_default();
        let right = files.next().unwrap_or_default();
        Explanation { text: text.trim(), wrong, right }
    }

    /// [`summary`](Self::summary) in a language.
    pub fn summary_in(self, language: Language) -> String {
        let summary = CodeText::Summary { code: self.name(), english: self.summary() };
        Message::from(summary).word(language)
    }

    /// The [text](Explanation::text) of the explanation in a language.
    pub fn explanation_in(self, language: Language) -> String {
        let text = CodeText::Explanation { code: self.name(), english: self.explanation().text };
        Message::from(text).word(language)
    }

    fn section(self) -> &'static str {
        MANUAL
            .split("\n### ")
            .filter_map(|section| section.split_once('\n'))
            .find(|(heading, _)| heading.trim() == self.name())
            .map_or("", |(_, body)| body)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_code_is_explained_in_every_language() {
        for &code in Code::ALL {
            let summaries = Language::ALL.map(|language| code.summary_in(language));
            let explanations = Language::ALL.map(|language| code.explanation_in(language));
            assert_eq!(summaries[0], code.summary());
            assert_eq!(explanations[0], code.explanation().text);
            for texts in [summaries, explanations] {
                let different: BTreeSet<&String> = texts.iter().collect();
                assert_eq!(different.len(), texts.len(), "{code} is missing from a codes.ftl");
            }
        }
    }

    /// So that a translation is not forgotten when the manual names another keyword or option.
    #[test]
    fn a_translation_quotes_what_the_manual_quotes() {
        let quoted = |text: String| -> BTreeSet<String> {
            text.split('`').skip(1).step_by(2).map(|span| span.replace('\n', " ")).collect()
        };
        for &code in Code::ALL {
            let [english, translations @ ..] =
                Language::ALL.map(|language| quoted(code.explanation_in(language)));
            for translation in translations {
                assert_eq!(translation, english, "{code}");
            }
        }
    }
}
