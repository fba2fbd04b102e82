//! An input is the fragment of a link, or the JSON inside one.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use irlab::RunReply;
use irlab_web_model::state::{Action, State};
use irlab_web_model::{command, link, packed, pipeline};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::examples::{files, programs};

/// A link is refused with a message, or opens to a state that survives being shared again.
pub fn check(input: &str) -> bool {
    // No fuzzer guesses a checksum.
    let wrapped = format!("v1={}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(input.as_bytes(), 0)));
    for fragment in [input, &wrapped] {
        match link::read(fragment) {
            Ok(state) => check_state(&State::default().reduce(Action::Open(state))),
            Err(error) => assert!(error.message().starts_with("This link")),
        }
    }
    true
}

fn check_state(state: &State) {
    assert_eq!(link::read(&packed::pack(state).unwrap()).as_ref(), Ok(state));
    command::command_line(state, &RunReply::default());
    _ = irlab::Pipeline::parse_leniently(&irlab::context(), &state.pipeline);
    if let Some(chips) = pipeline::Pipeline::parse(&state.pipeline) {
        chips.to_string();
    }
}

pub fn seeds() -> Vec<String> {
    let mut seeds = files("web/model/tests/frozen", "txt");
    for program in programs().into_iter().filter(|program| !program.pipeline.is_empty()).step_by(8) {
        let source: String = program.source.chars().take(80).collect();
        let escaped = source.replace('%', "%25").replace('&', "%26");
        seeds.push(format!(
            "ir={escaped}&passes={}&generic=1&edition=classic&step=1&rewrite=2&diff=1",
            program.pipeline
        ));
        let mut state = State { source: source.into(), pipeline: program.pipeline, ..State::default() };
        state.view.step = Some(1);
        seeds.extend([serde_json::to_string(&state).unwrap(), packed::pack(&state).unwrap()]);
    }
    seeds
}
