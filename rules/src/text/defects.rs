//! Checking the translations against English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse_runtime;

use super::{Catalog, Language, players};

type Arguments = BTreeSet<&'static str>;

impl Catalog {
    /// What is wrong with the files: syntax, and messages or arguments that differ from English.
    pub fn defects(&self) -> Vec<String> {
        let english = self.arguments_by_message(Language::English);
        let mut defects = Vec::new();
        for language in Language::ALL {
            let tag = language.tag();
            defects.extend(self.parse(language).1.iter().map(|error| format!("{tag}: {error}")));
            let own = self.arguments_by_message(language);
            for id in english.keys().filter(|id| !own.contains_key(*id)) {
                defects.push(format!("{tag}: {id} is missing"));
            }
            for (id, arguments) in &own {
                if !english.get(id).is_some_and(|known| arguments.is_subset(known)) {
                    defects.push(format!("{tag}: {id} is not in English with {arguments:?}"));
                }
            }
        }
        defects
    }

    fn arguments_by_message(&self, language: Language) -> BTreeMap<&'static str, Arguments> {
        let mut messages = BTreeMap::new();
        for source in self.sources(language) {
            for entry in parse_runtime(source).unwrap_or_else(|(readable, _)| readable).body {
                if let Entry::Message(message) = entry {
                    let arguments = messages.entry(message.id.name).or_default();
                    message.value.iter().for_each(|pattern| in_pattern(pattern, arguments));
                }
            }
        }
        messages
    }
}

fn in_pattern(pattern: &Pattern<&'static str>, found: &mut Arguments) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression(expression: &Expression<&'static str>, found: &mut Arguments) {
    match expression {
        Expression::Inline(inline) => in_inline(inline, found),
        Expression::Select { selector, variants } => {
            in_inline(selector, found);
            variants.iter().for_each(|variant| in_pattern(&variant.value, found));
        }
    }
}

fn in_inline(inline: &InlineExpression<&'static str>, found: &mut Arguments) {
    match inline {
        InlineExpression::VariableReference { id } => {
            found.extend([players::argument_behind(id.name)])
        }
        InlineExpression::Placeable { expression } => in_expression(expression, found),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| in_inline(argument, found));
        }
        _ => {}
    }
}
