use std::path::Path;
use std::{env, fs};

use irlab_ir::Source;

use irlab_builder::{DialectBuilder, HookPath};
use irlab_ir::schema::StatedRule;

use crate::rust_names::{camel_case, upper_snake_case};
use crate::{Compiler, views};

/// For a `build.rs`: compiles the files in order, and writes `OUT_DIR/<dialect>.rs` for each dialect.
///
/// That file defines `DIALECT`, the dialect's rules, and the names and views of its ops, types and attributes.
/// Include it in the module that the dialect's hook paths start from. The
/// crate needs a module `hooks` with every kind of hook that is used.
pub fn build(files: &[&str]) {
    build_with(files, true);
}

/// The same without the names and views of ops, which take long to compile for thousands of ops.
pub fn build_without_views(files: &[&str]) {
    build_with(files, false);
}

fn build_with(files: &[&str], with_views: bool) {
    let texts: Vec<_> =
        files.iter().map(|file| fs::read_to_string(file).unwrap_or_else(|error| panic!("{file}: {error}"))).collect();
    for file in files {
        println!("cargo::rerun-if-changed={file}");
    }
    let mut compiler = Compiler::default();
    let dialects = match texts.iter().try_for_each(|text| compiler.add(text)).and_then(|()| compiler.finish()) {
        Ok(dialects) => dialects,
        Err(error) => {
            return println!("cargo::error={}: {}", place(files, &texts, error.loc.span.start), error.message);
        }
    };
    let folder = env::var("OUT_DIR").expect("cargo runs a build script with OUT_DIR");
    for mut dialect in dialects {
        // The page does not download explanations.
        let rules: String = std::mem::take(&mut dialect.schema.stated_rules).iter().map(rule_source).collect();
        let source = [rust_source(&dialect), rules, views::generate(&dialect, with_views)].concat();
        let path = Path::new(&folder).join(&dialect.name);
        fs::write(path.with_extension("tables"), dialect.tables()).expect("OUT_DIR is writable");
        fs::write(path.with_extension("rs"), source).expect("OUT_DIR is writable");
    }
}

/// The offset counts through all the files.
fn place(files: &[&str], texts: &[String], mut offset: u32) -> String {
    for (file, text) in files.iter().zip(texts) {
        if (offset as usize) < text.len() {
            let (line, column) = Source::new(file, text).line_and_column(offset);
            return format!("{file}:{line}:{column}");
        }
        offset -= text.len() as u32;
    }
    "at the end".into()
}

fn rust_source(DialectBuilder { name, hooks, offers, .. }: &DialectBuilder) -> String {
    let hooks: Vec<_> = hooks.iter().map(hook_expression).collect();
    let offers: Vec<_> = offers.iter().map(|path| format!("&{path}")).collect();
    format!(
        "pub static DIALECT: irlab_ir::DialectDef = irlab_ir::DialectDef {{
    name: std::borrow::Cow::Borrowed({name:?}),
    offers: &[{}],
    contents: irlab_ir::Contents::BuiltIn(dialect_contents),
}};

#[inline(never)]
fn dialect_contents() -> (&'static [u8], &'static [irlab_ir::Hook]) {{
    static HOOKS: &[irlab_ir::Hook] = &[
        {}
    ];
    (include_bytes!(\"{name}.tables\"), HOOKS)
}}
",
        offers.join(", "),
        hooks.join(",\n        ")
    )
}

fn hook_expression(HookPath { kind, path }: &HookPath) -> String {
    match kind {
        Some(kind) => format!("irlab_ir::Hook::Static(&crate::hooks::{}({path}))", camel_case(kind)),
        None => format!("irlab_ir::Hook::Static(&{path})"),
    }
}

fn rule_source(StatedRule { id, title, reason, bad, good }: &StatedRule) -> String {
    let name = upper_snake_case(id.split_once('.').map_or(id, |(_, name)| name));
    format!("irlab_ir::rule! {{ #[doc = {reason:?}] pub {name} = {id:?}, {title:?}, bad: {bad:?}, good: {good:?}, }}\n")
}
