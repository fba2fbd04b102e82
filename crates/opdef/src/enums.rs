use irlab_ir::Result;
use irlab_ir::schema::*;

use crate::constraints::ATTR_ATOMS;
use crate::cursor::{Cursor, Token};
use crate::items::Item;
use crate::{Compiler, Definition, Namespace};
use irlab_builder::rules::STRUCTURE;

impl<'s> Compiler<'s> {
    /// `enum Name: storage "summary"`, which also defines the attribute constraint `Name`.
    pub(crate) fn enumeration(&mut self, header: &mut Cursor<'_, 's>, item: &Item<'_, 's>) -> Result {
        let name = header.word()?;
        name.must_be_new(ATTR_ATOMS.split(' ').any(|atom| atom == name.text))?;
        self.declare(Namespace::Attrs, name)?;
        header.expect(":")?;
        let mut schema = EnumSchema {
            name: name.text.into(),
            class: name.text.into(),
            cases: Vec::new(),
            separator: None,
            storage: storage(header, name.text)?,
        };
        let given_summary = header.optional_summary();
        header.end()?;
        for mut clause in item.clauses.iter().map(|tokens| Cursor::new(tokens)) {
            let keyword = clause.word()?;
            match (keyword.text, &mut schema.storage) {
                ("cases", _) => _ = clause.list(",", |cursor| case(cursor, &mut schema.cases))?,
                ("separator", _) => schema.separator = Some(clause.string()?),
                ("classes", EnumStorage::Attribute(syntax)) => {
                    (syntax.attr_class, schema.class) = (clause.string()?, clause.string()?)
                }
                ("classes", _) if !self.guard.is_wary => schema.class = clause.string()?,
                _ => return Err(keyword.is_not_one_of("cases separator")),
            }
            clause.end()?;
        }
        if self.guard.is_wary {
            check(name, &schema)?;
        }
        let summary = match (given_summary, &schema.storage) {
            (Some(summary), _) => summary,
            (None, EnumStorage::Attribute(_)) => name.text.into(),
            (None, EnumStorage::Integer(width)) => {
                let values: Vec<_> = schema.cases.iter().map(|(_, value)| value.to_string()).collect();
                format!("allowed {width}-bit signless integer cases: {}", values.join(", "))
            }
        };
        if let Some(generated) = &mut self.generated {
            if let EnumStorage::Attribute(syntax) = &schema.storage {
                generated.forget_attr(&syntax.mnemonic);
            }
            self.current(name)?.schema.enums.retain(|earlier| earlier.name != name.text);
        }
        let dialect = self.current(name)?;
        name.must_be_new(dialect.schema.enums.iter().any(|earlier| earlier.name == name.text))?;
        let test = AttrTest::Enum(EnumRef::new(format!("{}.{}", dialect.name, name.text)));
        dialect.schema.enums.push(schema);
        self.names.attrs.insert(name.text, Definition::Enum(AttrConstraint { summary, test }));
        Ok(())
    }
}

/// Each case must print as something that reads back as that case.
fn check(name: Token, EnumSchema { cases, separator, storage, .. }: &EnumSchema) -> Result {
    let (width, is_integer) = if let EnumStorage::Integer(width) = storage { (*width, true) } else { (64, false) };
    let complaint = if !(1..=256).contains(&cases.len()) {
        "needs a `cases` clause with 1 to 256 cases"
    } else if !(1..=64).contains(&width)
        || cases.iter().any(|(_, value)| value.checked_shr(width).is_some_and(|rest| rest > 0))
    {
        "must be stored in 1 to 64 bits that hold all its cases"
    } else if cases.iter().any(|(case, _)| !irlab_ir::is_bare_identifier(case.as_bytes())) {
        "must name its cases with letters, digits and `_`"
    } else if cases.iter().enumerate().any(|(index, case)| cases[..index].iter().any(|other| other.0 == case.0)) {
        "has two cases of one name"
    } else if separator.as_ref().is_some_and(|text| is_integer || ![",", "|"].contains(&text.trim())) {
        "can combine its cases only with \", \" or \"|\", and only if it is stored as `#mnemonic<>`"
    } else {
        return Ok(());
    };
    Err(name.breaks(&STRUCTURE, format!("`{}` {complaint}", name.text)))
}

/// `i64`, `#mnemonic<>` or `#<mnemonic>`.
fn storage(header: &mut Cursor, name: &str) -> Result<EnumStorage> {
    if !header.eat("#") {
        let ty = header.word()?;
        let width = ty.text.strip_prefix('i').and_then(|digits| digits.parse().ok());
        return width
            .map(EnumStorage::Integer)
            .ok_or_else(|| ty.error("expected an integer type, `#mnemonic<>` or `#<mnemonic>`"));
    }
    let bracketed = !header.eat("<");
    let mnemonic = header.word()?.text.into();
    if bracketed {
        header.expect("<")?;
    }
    header.expect(">")?;
    Ok(EnumStorage::Attribute(EnumAttrSyntax { mnemonic, bracketed, attr_class: format!("{name}Attr") }))
}

/// A case counts on from the one before, unless it gives its value.
fn case(cursor: &mut Cursor, cases: &mut Vec<(String, u64)>) -> Result {
    let name = cursor.token()?;
    let value = match cursor.eat("=") {
        true => cursor.optional_number()?.ok_or_else(|| cursor.error("expected a number"))?,
        false => cases.last().map_or(0, |(_, last)| last.wrapping_add(1)),
    };
    cases.push((name.text.into(), value));
    Ok(())
}
