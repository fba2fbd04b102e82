//! The passes that a lit test's `RUN:` line names.

use irlab_ir::Context;
use irlab_passes::{Pipeline, all_passes};

/// From the first such line that names passes which irlab has.
pub fn pipeline(cx: &Context, text: &str) -> Option<Pipeline> {
    let commands = text.match_indices("RUN:").filter_map(|(start, marker)| text[start + marker.len()..].lines().next());
    // The tool may come after another command, as in `cat %s | mlir-opt --cse`.
    let from_tool = |command: &str| of_command(cx, command.find("-opt ").map_or(command, |at| &command[at + 1..]));
    commands.take(16).find_map(from_tool)
}

pub fn of_command(cx: &Context, command: &str) -> Option<Pipeline> {
    let mut pipeline = Pipeline::default();
    let mut words = shlex::split(command.trim_end_matches(['\\', ' ']))?.into_iter().take_while(|word| word != "|");
    while let Some(word) = words.next() {
        let Some(flag) = word.strip_prefix('-').map(|flag| flag.trim_start_matches('-')) else { continue };
        let (name, value) = flag.split_once('=').unwrap_or((flag, ""));
        if name == "pass-pipeline" {
            pipeline =
                Pipeline::parse_leniently(cx, &if value.is_empty() { words.next()? } else { value.into() }).ok()?;
        } else if let Some(pass) = all_passes(cx).find(|pass| pass.name == name) {
            pipeline.add_flag(cx, pass, value).ok()?;
        }
    }
    (!pipeline.passes().is_empty()).then_some(pipeline)
}
