use std::path::Path;
use std::{env, fs};

use irlab_ir::Source;

use crate::{CompiledDialect, Compiler, HookPath};

/// For a `build.rs`: compiles the files in order, and writes `OUT_DIR/<dialect>.rs` for each dialect.
///
/// That file defines `DIALECT`. Include it in the module that the dialect's hook paths start from. The
/// crate needs a module `hooks` with every kind of hook that is used.
pub fn build(files: &[&str]) {
    let texts: Vec<_> =
        files.iter().map(|file| fs::read_to_string(file).unwrap_or_else(|error| panic!("{file}: {error}"))).collect();
    let mut compiler = Compiler::default();
    for (file, text) in files.iter().zip(&texts) {
        println!("cargo::rerun-if-changed={file}");
        if let Err(error) = compiler.add(text) {
            let (line, column) = Source::new(file, text).line_and_column(error.loc.span.start);
            return println!("cargo::error={file}:{line}:{column}: {}", error.message);
        }
    }
    let folder = env::var("OUT_DIR").expect("cargo runs a build script with OUT_DIR");
    for dialect in compiler.finish() {
        let path = Path::new(&folder).join(&dialect.name);
        fs::write(path.with_extension("tables"), dialect.tables()).expect("OUT_DIR is writable");
        fs::write(path.with_extension("rs"), rust_source(&dialect)).expect("OUT_DIR is writable");
    }
}

fn rust_source(CompiledDialect { name, hooks, offers, .. }: &CompiledDialect) -> String {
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
    let Some(kind) = kind else { return format!("&{path}") };
    let camel_case: String =
        kind.split('_').filter(|word| !word.is_empty()).map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    format!("&crate::hooks::{camel_case}({path})")
}
