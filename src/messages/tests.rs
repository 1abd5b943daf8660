//! Holds the catalogues and the declared messages to each other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use heck::ToKebabCase;

use super::{Language, Message};

/// One use of `messages!`: its variants, each with its fields.
pub(crate) struct Declared {
    pub family: &'static str,
    pub variants: &'static [(&'static str, &'static [&'static str])],
}

inventory::collect!(Declared);

/// The entries that the studio's page words by itself. Its own test holds it to them.
const PAGE: &str = "page-";

pub(crate) type Variables = BTreeSet<&'static str>;

fn declared() -> BTreeMap<String, Variables> {
    let mut all = BTreeMap::new();
    for Declared { family, variants } in inventory::iter::<Declared> {
        for (variant, fields) in *variants {
            let id = format!("{family}{variant}").to_kebab_case();
            let earlier = all.insert(id.clone(), fields.iter().copied().collect());
            assert!(earlier.is_none(), "{id} is declared twice");
        }
    }
    all
}

/// Each message of a catalogue, with the variables that it reads.
pub(crate) fn entries(language: Language) -> BTreeMap<&'static str, Variables> {
    let resource = fluent_syntax::parser::parse(language.catalogue());
    let resource = resource.unwrap_or_else(|(_, errors)| {
        let lines =
            errors.iter().filter_map(|error| language.catalogue().get(error.slice.clone()?));
        panic!("{language:?} has unreadable entries: {:#?}", lines.collect::<Vec<_>>())
    });
    let mut all = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let mut variables = Variables::new();
        read_pattern(&message.value.expect(id), language, &mut variables);
        assert!(all.insert(id, variables).is_none(), "{language:?} has {id} twice");
    }
    all
}

fn read_pattern(pattern: &Pattern<&'static str>, language: Language, found: &mut Variables) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                read_inline(inline, language, found);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                read_inline(selector, language, found);
                for variant in variants {
                    read_pattern(&variant.value, language, found);
                }
            }
        }
    }
}

fn read_inline(inline: &InlineExpression<&'static str>, language: Language, found: &mut Variables) {
    match inline {
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        InlineExpression::VariableReference { id } => drop(found.insert(id.name)),
        InlineExpression::FunctionReference { id, arguments } => {
            assert!(language.functions().iter().any(|(name, _)| *name == id.name), "{id:?}");
            for argument in &arguments.positional {
                read_inline(argument, language, found);
            }
        }
        // A bare word in braces is nearly always a `{` that was meant as text.
        other => panic!("{language:?} refers to another entry: {other:?}"),
    }
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let declared = declared();
    let english = entries(Language::English);
    let mut wanted: BTreeSet<&str> = declared.keys().map(String::as_str).collect();
    wanted.extend(english.keys().filter(|id| id.starts_with(PAGE)));
    for language in Language::ALL {
        let found: BTreeSet<&str> = entries(language).into_keys().collect();
        let missing: Vec<_> = wanted.difference(&found).collect();
        let unused: Vec<_> = found.difference(&wanted).collect();
        assert!(missing.is_empty(), "missing in {language:?}: {missing:#?}");
        assert!(unused.is_empty(), "unused in {language:?}: {unused:#?}");
    }
}

#[test]
fn an_entry_read_alone_is_as_in_the_whole_catalogue() {
    let messages = |source| {
        let body = fluent_syntax::parser::parse_runtime(source).unwrap().body;
        body.into_iter().filter(|entry| matches!(entry, Entry::Message(_))).collect::<Vec<_>>()
    };
    for language in Language::ALL {
        let sources = super::catalogue::sources(language.catalogue());
        for entry in messages(language.catalogue()) {
            let Entry::Message(message) = &entry else { continue };
            assert_eq!(messages(sources[message.id.name]), [entry]);
        }
    }
}

#[test]
fn entries_read_the_fields_of_their_messages() {
    let catalogues = Language::ALL.map(entries);
    for (id, fields) in declared() {
        let read = catalogues.iter().filter_map(|catalogue| catalogue.get(id.as_str()));
        assert_eq!(read.flatten().copied().collect::<Variables>(), fields, "{id}");
    }
}

#[test]
fn lists_and_numbers_follow_the_language() {
    let both = |message: Message| Language::ALL.map(|language| message.word(language));
    assert_eq!(both(Message::one_of(["a", "b", "c"])), ["a, b or c", "a, b vagy c"]);
    assert_eq!(both(Message::all_of(["a"])), ["a", "a"]);
    assert_eq!(both(Message::millimetres(14.142)), ["14.14 mm", "14,14 mm"]);
    assert_eq!(both(Message::decimal(-0.5, 2)), ["-0.50", "-0,50"]);
    assert!(both(Message::some_of(1..=15_u32))[0].ends_with("11, 12 and 3 more"));
}

#[test]
fn a_tag_may_name_a_country() {
    assert_eq!(Language::from_code("hu-HU"), Language::Hungarian);
    assert_eq!(Language::from_code("de"), Language::English);
    assert_eq!(Language::from_code(""), Language::English);
}
