//! The passes that the page offers.

use irlab_passes::{Anchor, OptionKind, Pass, PassOption, all_passes};
use irlab_protocol::{OptionInfo, PassInfo};

pub fn passes() -> Vec<PassInfo> {
    let option = |option: &PassOption| {
        let choices = match option.kind {
            OptionKind::Bool => &["true", "false"],
            OptionKind::Choice(choices) => choices,
            _ => &[],
        };
        OptionInfo {
            name: option.name.into(),
            description: option.description.into(),
            default: option.default.into(),
            choices: choices.iter().map(|&choice| choice.into()).collect(),
        }
    };
    let info = |pass: &Pass| PassInfo {
        name: pass.name.into(),
        description: pass.description.into(),
        anchor: if let Anchor::Op(name) = pass.anchor { Some(name.into()) } else { None },
        options: pass.options.iter().map(option).collect(),
    };
    all_passes(&irlab_job::context()).map(info).collect()
}
