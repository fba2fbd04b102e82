//! Default values and constants, from C++ to MLIR text.

use irlab_builder::case_literal;
use irlab_ir::schema::*;

use crate::importer::Importer;

/// Whether it is such as `{}` or `int64_t()`: the value that C++ gives by default.
fn is_zero(cpp: &str) -> bool {
    let Some(callee) = cpp.strip_suffix("()") else { return cpp == "{}" };
    // An attribute that is made so is null, and a getter may give anything.
    !callee.contains('(')
        && !callee.ends_with("Attr")
        && !callee.rsplit("::").next().is_some_and(|name| name.starts_with("get"))
}

fn number(cpp: &str, ty: &str) -> Option<String> {
    if ty == "i1" {
        return ["false", "0", "true", "1"].iter().position(|each| *each == cpp).map(|index| (index >= 2).to_string());
    } else if ty.starts_with(['f', 'b', 't']) {
        let value: f64 = cpp.trim_end_matches(['f', 'F']).parse().ok().filter(|value: &f64| value.is_finite())?;
        return Some(format!("{value:.17e}"));
    }
    let inside_cast = cpp.strip_prefix("static_cast<").and_then(|cast| cast.split_once(">(")?.1.strip_suffix(')'));
    let digits = inside_cast.unwrap_or(cpp).trim_end_matches(['u', 'U', 'l', 'L']);
    let value = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| i64::from_str_radix(hex, 16));
    value.ok().map(|value| value.to_string())
}

impl Importer<'_> {
    /// The attribute that the C++ text stands for, among those that pass the test.
    pub fn literal(&self, test: &AttrTest, cpp: &str) -> Option<Literal> {
        let cpp = cpp.trim();
        let or_zero = |zero: &'static str| if is_zero(cpp) { zero } else { cpp };
        let text = match test.base() {
            AttrTest::Enum(named) => return self.enum_case(&named.name, cpp),
            AttrTest::Class(AttrClass::Unit) => (cpp == "true").then(|| "unit".into())?,
            AttrTest::Class(AttrClass::Bool) => number(or_zero("0"), "i1")?,
            AttrTest::Class(AttrClass::String | AttrClass::SymbolName) => {
                Some(or_zero("\"\"")).filter(|text| text.starts_with('"'))?.into()
            }
            AttrTest::Class(AttrClass::Array) | AttrTest::ArrayOf(_) => is_zero(cpp).then(|| "[]".into())?,
            AttrTest::Class(AttrClass::Dictionary) => is_zero(cpp).then(|| "{}".into())?,
            AttrTest::Typed(AttrClass::Integer | AttrClass::Float, ty) => match &*ty.only_type()?.text {
                "i1" => number(or_zero("0"), "i1")?,
                ty => format!("{} : {ty}", number(or_zero("0"), ty)?),
            },
            AttrTest::Typed(AttrClass::DenseArray, element) => {
                let (ty, items) = (&element.only_type()?.text, or_zero("{}").strip_prefix('{')?.strip_suffix('}')?);
                let items =
                    items.split(',').map(str::trim).filter(|item| !item.is_empty()).map(|item| number(item, ty));
                let items = items.collect::<Option<Vec<_>>>()?;
                if items.is_empty() { format!("array<{ty}>") } else { format!("array<{ty}: {}>", items.join(", ")) }
            }
            _ => return None,
        };
        // Such text names nothing of a dialect, so the built-in context can tell whether it reads.
        Some(Literal::new(text))
            .filter(|literal| !literal.text.contains(['!', '#']) && literal.read(self.built_in).is_some())
    }

    /// `::toy::Mode::Up`, or several with `|` between them.
    fn enum_case(&self, name: &str, cpp: &str) -> Option<Literal> {
        let (dialect, schema) = self.enum_schema(name)?;
        let mut value = 0;
        for path in cpp.split('|') {
            let symbol = path.trim().rsplit("::").next()?;
            let cases = self.enums.get(name).into_iter().flat_map(|info| info.records("enumerants"));
            let word = cases.filter(|case| case.text("symbol") == symbol).map(|case| case.text("str")).next();
            value |= schema.value_of(word.unwrap_or(symbol))?;
        }
        let is_plain = schema.cases.iter().all(|(case, _)| irlab_ir::is_bare_identifier(case.as_bytes()));
        let can_be_read = matches!(schema.storage, EnumStorage::Integer(_))
            || is_plain && schema.separator.as_ref().is_none_or(|separator| [",", "|"].contains(&separator.trim()));
        (schema.has_value(value) && can_be_read).then(|| case_literal(dialect, schema, value))
    }
}
