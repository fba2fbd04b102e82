//! Constraints on types and attributes, and their names.

use irlab_ir::schema::*;
use irlab_tablegen::Record;

use crate::terms::Setting;
use crate::text::{is_word, quoted, snake_case};
use crate::writer::Writer;

/// A longer constraint gets a name.
const LONGEST_INLINE: usize = 60;

fn range(least: impl ToString, most: Option<impl ToString>) -> String {
    let (least, most) = (least.to_string(), most.map_or(String::new(), |most| most.to_string()));
    if least == most { least } else { format!("{least}..{most}") }
}

/// The name of the constraint inside such wrappers as `Variadic` and `OptionalAttr`, if it has one.
fn own_name(mut record: Record<'_>) -> Option<&str> {
    let wrappers = ["Variadic", "Optional", "OptionalAttr", "DefaultValuedAttr", "DefaultValuedOptionalAttr"];
    while record.is_anonymous() && wrappers.iter().any(|wrapper| record.is_a(wrapper)) {
        record = record.record("baseType").or(record.record("baseAttr"))?;
    }
    Some(record.name()).filter(|name| !record.is_anonymous() && is_word(name))
}

/// What the prelude defines under this name, up to the next item.
fn in_prelude(keyword: &str, name: &str) -> Option<&'static str> {
    let (_, rest) = irlab_opdef::PRELUDE.split_once(&format!("\n{keyword} {name} = "))?;
    Some(&rest[..rest.find("\"\n")? + 1])
}

impl Writer<'_> {
    fn interface(&mut self, name: &str) -> String {
        if ![MEMREF_ELEMENT, VECTOR_ELEMENT].contains(&name) {
            self.declarations.insert(format!("interface {name}"));
        }
        name.into()
    }

    pub fn interfaces(&mut self, names: &[String]) -> Vec<String> {
        names.iter().filter(|name| is_word(name)).map(|name| self.interface(name)).collect()
    }

    pub fn type_test(&mut self, test: &TypeTest) -> String {
        let no_parts = OpSchema::default();
        match test {
            TypeTest::Class(class) => snake_case(class),
            TypeTest::Exactly(literal) => format!("`{}`", literal.text),
            TypeTest::Of(class, element) => format!("{}<{}>", snake_case(class), self.type_test(element)),
            TypeTest::Width(width) => format!("width({width})"),
            TypeTest::Rank(least, most) => {
                format!("rank({})", range(least, Some(most).filter(|&&most| most < u32::MAX)))
            }
            TypeTest::Custom(name) => format!("!{name}"),
            TypeTest::Implements(name) => self.interface(name),
            TypeTest::Holds(term) => match &**term {
                Term::Foreign(path, subject) if matches!(**subject, Term::Subject) => self.foreign(path, false),
                _ => self.braced(term, Setting { parts: &no_parts, is_about_attr: false }),
            },
            TypeTest::ReadAs(kind, None) => format!("read_as({})", self.type_test(kind)),
            TypeTest::ReadAs(kind, Some(name)) => format!("read_as({}, {})", self.type_test(kind), quoted(name)),
            TypeTest::Buildable(literal) => format!("built_as(`{}`)", literal.text),
            TypeTest::Hook(_) => unreachable!("the importer makes no hooks for constraints"),
            TypeTest::Not(test) => format!("not({})", self.type_test(test)),
            TypeTest::AnyOf(tests) if tests.is_empty() => "not(any)".into(),
            TypeTest::AnyOf(tests) => tests.iter().map(|test| self.type_test(test)).collect::<Vec<_>>().join(" | "),
            TypeTest::AllOf(tests) => {
                let is_choice = |test: &TypeTest| matches!(test, TypeTest::AnyOf(_)) && tests.len() > 1;
                conjunction(tests.iter().map(|test| (self.type_test(test), is_choice(test))))
            }
        }
    }

    pub fn attr_test(&mut self, test: &AttrTest) -> String {
        let no_parts = OpSchema::default();
        match test {
            AttrTest::Class(class) => snake_case(class),
            AttrTest::Typed(class, test) => format!("{}<{}>", snake_case(class), self.type_test(test)),
            AttrTest::ArrayOf(item) => format!("array<{}>", self.attr_test(item)),
            AttrTest::Enum(named) => format!("enum({})", named.name),
            AttrTest::Custom(name) => format!("#{name}"),
            // The prelude has constraints of the same names as these interfaces.
            AttrTest::Implements(name) if name == "TypedAttr" => "typed".into(),
            AttrTest::Implements(name) if name == "ElementsAttr" => "elements".into(),
            AttrTest::Implements(name) => self.interface(name),
            AttrTest::Holds(term) => match &**term {
                Term::Foreign(path, subject) if matches!(**subject, Term::Subject) => self.foreign(path, true),
                _ => self.braced(term, Setting { parts: &no_parts, is_about_attr: true }),
            },
            AttrTest::AnyOf(tests) => {
                let mut choices: Vec<_> = tests.iter().map(|test| self.attr_test(test)).collect();
                choices.dedup();
                choices.join(" | ")
            }
            AttrTest::AllOf(tests) => {
                conjunction(tests.iter().map(|test| (self.attr_test(test), matches!(test, AttrTest::AnyOf(_)))))
            }
            other => unreachable!("the importer does not make {other:?}"),
        }
    }

    pub fn type_constraint(&mut self, constraint: &TypeConstraint, record: Option<Record>, hint: &str) -> String {
        let text = self.type_test(&crate::simplify::value_test(&constraint.test));
        self.named("type", text, &constraint.summary, record, hint)
    }

    pub fn attr_constraint(&mut self, constraint: &AttrConstraint, record: Option<Record>, hint: &str) -> String {
        let test = crate::simplify::attr_test(&constraint.test);
        if let AttrTest::Enum(named) = &test
            && let Some(name) = named.name.strip_prefix(&format!("{}.", self.dialect.name))
            && self.enum_summary(name) == constraint.summary
        {
            return name.into();
        }
        let text = self.attr_test(&test);
        self.named("attr", text, &constraint.summary, record, hint)
    }

    /// What stands for the constraint in a signature. `hint` is the name for one that has none upstream.
    fn named(
        &mut self,
        keyword: &'static str,
        test: String,
        summary: &str,
        record: Option<Record>,
        hint: &str,
    ) -> String {
        let text = format!("{test} {}", quoted(summary));
        let mut own = record.and_then(own_name);
        if let Some(defined) = own.and_then(|name| in_prelude(keyword, name)) {
            if defined.ends_with(&quoted(summary)) {
                return own.unwrap_or_default().into();
            }
            own = None;
        }
        if let Some(((_, name), _)) =
            self.constraints.iter().find(|((kind, _), known)| *kind == keyword && **known == text)
        {
            return name.clone();
        }
        let is_free = |name: &&str| {
            !self.constraints.contains_key(&(keyword, name.to_string()))
                && self.dialect.schema.enums.iter().all(|each| each.name != *name)
        };
        let name = match own.filter(is_free) {
            Some(name) => name,
            None if text.len() <= LONGEST_INLINE => return text,
            None => hint,
        };
        let taken = self.constraints.insert((keyword, name.into()), text);
        assert!(taken.is_none(), "two constraints would be named {name}");
        name.into()
    }
}

/// Each part comes with whether it needs parentheses.
fn conjunction(parts: impl Iterator<Item = (String, bool)>) -> String {
    let parts: Vec<_> = parts.map(|(text, is_choice)| if is_choice { format!("({text})") } else { text }).collect();
    parts.join(" & ")
}
