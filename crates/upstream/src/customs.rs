//! A dialect's enums, types and attributes.

use irlab_ir::schema::*;

use crate::simplify;
use crate::text::{is_word, quoted, wrapped};
use crate::writer::Writer;

/// `?` and the default, after a constraint.
pub fn presence(presence: &Presence) -> String {
    match presence {
        Presence::Required => String::new(),
        Presence::Optional => "?".into(),
        Presence::Default(value) => format!(" = `{}`", value.text),
        Presence::OptionalDefault(value) => format!("? = `{}`", value.text),
    }
}

pub fn unchecked<'a>(gaps: impl Iterator<Item = &'a String>) -> String {
    let mut gaps: Vec<_> = gaps.map(|gap| quoted(gap)).collect();
    gaps.dedup();
    if gaps.is_empty() { String::new() } else { wrapped(2, &format!("unchecked {}", gaps.join(", "))) }
}

impl Writer<'_> {
    pub fn enum_summary(&self, name: &str) -> &str {
        self.records.named(name).map_or("", |record| record.text("summary"))
    }

    pub fn enumeration(&self, schema: &EnumSchema) -> String {
        let (storage, classes) = match &schema.storage {
            EnumStorage::Integer(width) => (format!("i{width}"), quoted(&schema.class)),
            EnumStorage::Attribute(EnumAttrSyntax { mnemonic, bracketed, attr_class }) => (
                if *bracketed { format!("#{mnemonic}<>") } else { format!("#<{mnemonic}>") },
                format!("{} {}", quoted(attr_class), quoted(&schema.class)),
            ),
        };
        let (mut cases, mut next) = (Vec::new(), 0);
        for (name, value) in &schema.cases {
            let name = if is_word(name) { name.clone() } else { quoted(name) };
            cases.push(if *value == next { name } else { format!("{name} = {value}") });
            next = value.wrapping_add(1);
        }
        let header = format!("enum {}: {storage} {}", schema.name, quoted(self.enum_summary(&schema.name)));
        let mut text = format!("\n{}{}", wrapped(0, &header), wrapped(2, &format!("cases {}", cases.join(", "))));
        if let Some(separator) = &schema.separator {
            text += &format!("  separator {}\n", quoted(separator));
        }
        text + &wrapped(2, &format!("classes {classes}"))
    }

    fn param(&mut self, param: &Param) -> String {
        let AttrConstraint { summary, test } = &param.slot.constraint;
        let item = match test {
            AttrTest::ArrayOf(item) if param.is_list => item,
            _ => test,
        };
        let item = self.attr_test(&simplify::attr_test(item));
        let summary = if *summary == param.class { String::new() } else { format!(" {}", quoted(summary)) };
        let list = if param.is_list { "..." } else { "" };
        format!("{}: {item}{summary}{list}{}", param.slot.name, presence(&param.slot.presence))
    }

    pub fn custom(&mut self, custom: &CustomSchema) -> String {
        let mut header = format!("{} {}", if custom.is_type { "type" } else { "attr" }, custom.mnemonic());
        if !custom.params.is_empty() {
            header +=
                &format!("({})", custom.params.iter().map(|param| self.param(param)).collect::<Vec<_>>().join(", "));
        }
        let interfaces = self.interfaces(&custom.interfaces);
        if !interfaces.is_empty() {
            header += &format!(": {}", interfaces.join(" + "));
        }
        let mut text = format!("\n{}", wrapped(0, &header));
        let classes = [&custom.class].into_iter().chain(custom.params.iter().map(|param| &param.class));
        text += &wrapped(2, &format!("classes {}", classes.map(|class| quoted(class)).collect::<Vec<_>>().join(" ")));
        if let Some(index) = custom.own_type {
            text += &format!("  own_type {}\n", custom.params[usize::from(index)].slot.name);
        }
        let format = self.records.named(&custom.class).map_or("", |record| record.text("assemblyFormat"));
        text += &match custom.syntax {
            CustomSyntax::Format(_) if custom.params.is_empty() && format.trim().is_empty() => String::new(),
            CustomSyntax::Format(_) => wrapped(2, &format!("format {format}")),
            _ => "  foreign_syntax\n".into(),
        };
        text + &unchecked(custom.gaps.iter())
    }
}
