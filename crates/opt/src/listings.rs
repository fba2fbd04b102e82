//! Passes and pipelines, laid out as `mlir-opt` lists them.

use irlab::{Context, OptionKind, Order, Pass, PassOption, Pipeline, Step};

fn sorted_options(pass: &Pass) -> Vec<&PassOption> {
    let mut options: Vec<_> = pass.options.iter().collect();
    options.order_by_key(|option| option.name);
    options
}

/// For `--list-passes`.
pub fn passes(cx: &Context) -> String {
    let mut passes: Vec<_> = irlab::all_passes(cx).collect();
    passes.order_by_key(|pass| pass.name);
    let mut text = String::from("Passes:\n");
    for pass in passes {
        text += &format!("  --{:<53} -   {}\n", pass.name, pass.description);
        for option in sorted_options(pass) {
            let value = match option.kind {
                OptionKind::Bool => "",
                OptionKind::Int => "=<long>",
                OptionKind::Unsigned => "=<uint>",
                OptionKind::Text => "=<string>",
                OptionKind::Choice(_) | OptionKind::List | OptionKind::Pipeline => "=<value>",
            };
            text += &format!("    --{:<51} - {}\n", format!("{}{value}", option.name), option.description);
        }
    }
    text
}

/// For `--dump-pass-pipeline`.
pub fn pipeline(pipeline: &Pipeline) -> String {
    format!("Pass Manager with {} passes:\n{}\n\n", pipeline.steps.len(), nested(pipeline, ""))
}

fn nested(pipeline: &Pipeline, indent: &str) -> String {
    let deeper = format!("{indent}  ");
    let line = |step: &Step| match step {
        Step::Nested(inner) => nested(inner, &deeper),
        Step::Pass(pass, _) if pass.options.is_empty() => format!("{deeper}{}", pass.name),
        Step::Pass(pass, given) => {
            let setting = |option: &PassOption| match (option.kind, given.text(option.name)) {
                (OptionKind::Bool, _) => format!("{}={}", option.name, given.bool(option.name)),
                (OptionKind::List | OptionKind::Pipeline, "") => String::new(),
                (OptionKind::List, value) => format!("{}={{{value}}}", option.name),
                (_, value) if value.contains([' ', ',', '{']) => format!("{}={{{value}}}", option.name),
                (_, value) => format!("{}={value}", option.name),
            };
            let settings: Vec<_> = sorted_options(pass).into_iter().map(setting).collect();
            format!("{deeper}{}{{{}}}", pass.name, settings.join(" "))
        }
    };
    let lines: Vec<_> = pipeline.steps.iter().map(line).collect();
    format!("{indent}{}(\n{}\n{indent})", pipeline.anchor.as_deref().unwrap_or("any"), lines.join(",\n"))
}
