//! The flags that name passes.

use clap::{Arg, ArgAction, ArgMatches, Command};
use irlab::Order;
use irlab::{Context, Pass, Pipeline};

/// Adds a flag for each pass.
pub fn with_pass_flags(command: Command, passes: &[&'static Pass]) -> Command {
    let flag = |pass: &&'static Pass| {
        let options = pass.options.iter().map(|it| format!("\n  {}={}: {}", it.name, it.default, it.description));
        let arg = Arg::new(pass.name).long(pass.name).help_heading("Passes").help(pass.description);
        arg.long_help(pass.description.to_string() + &options.collect::<String>())
            .action(ArgAction::Append)
            .value_name("OPTIONS")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("")
    };
    command.args(passes.iter().map(flag))
}

/// Each pass that was named, with its options, in the order of the command line.
pub fn named_passes(matches: &ArgMatches, passes: &[&'static Pass]) -> Vec<(&'static Pass, String)> {
    let mut named = Vec::new();
    for &pass in passes {
        let options = matches.get_many::<String>(pass.name).into_iter().flatten();
        named.extend(matches.indices_of(pass.name).into_iter().flatten().zip(options.map(|text| (pass, text.clone()))));
    }
    named.order_by_key(|&(position, _)| position);
    named.into_iter().map(|(_, pass)| pass).collect()
}

pub fn build(cx: &Context, text: Option<&str>, named: &[(&'static Pass, String)]) -> Result<Pipeline, String> {
    let pipeline = match text {
        Some(_) if !named.is_empty() => {
            return Err("'-pass-pipeline' option can't be used with individual pass options".into());
        }
        Some(text) => Pipeline::parse(cx, text),
        None => named.iter().try_fold(Pipeline::default(), |mut pipeline, (pass, options)| {
            pipeline.add_flag(cx, pass, options).map(|()| pipeline)
        }),
    };
    pipeline.map_err(|error| error.help.iter().fold(error.message, |text, help| format!("{text}\n  help: {help}")))
}
