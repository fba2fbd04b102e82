//! The view in the state, switches and options in pipeline text, and the bug report.

use irlab_protocol::{RunReply, View};
use irlab_web_model::pipeline::Pipeline;
use irlab_web_model::report::Report;
use irlab_web_model::state::{Action, State};
use irlab_web_model::{bug_report, link, packed, pass_options};

#[test]
fn a_link_keeps_the_view_and_other_passes_end_it() {
    let view = View { step: Some(2), rewrite: Some(3), diff: true };
    let state = link::read("passes=cse,cse&step=2&rewrite=3&diff=1").unwrap();
    assert_eq!(state.view, view);
    assert_eq!(link::read(&packed::pack(&state).unwrap()).unwrap(), state);
    assert!(link::read("step=two").is_err());
    assert_eq!(state.reduce(Action::SetPipeline("cse".into())).view, View { diff: true, ..View::default() });
}

#[test]
fn a_pass_that_is_off_keeps_its_place_and_options() {
    let mut pipeline = Pipeline::parse("func.func(canonicalize{top-down=false}), ! cse").unwrap();
    assert_eq!(pipeline.steps().iter().map(|step| step.is_off).collect::<Vec<_>>(), [false, true]);
    pipeline.step_mut(0).unwrap().is_off = true;
    pipeline.move_step(0, 1);
    assert_eq!(pipeline.to_string(), "!cse,func.func(!canonicalize{top-down=false})");
}

#[test]
fn one_option_changes_at_a_time() {
    let options = "{ a=1  b={x y} flag }";
    let values = ["a", "b", "flag", "c"].map(|name| pass_options::value(options, name));
    assert_eq!(values, [Some("1"), Some("x y"), Some("true"), None]);
    assert_eq!(pass_options::with_value(options, "a", Some("p q}")), r#"{b={x y} flag a="p q}"}"#);
    assert_eq!(pass_options::with_value("{a=1}", "a", None), "");
}

#[test]
fn the_input_cannot_close_its_fence() {
    let state = State { source: "```\n<img src=x>\n".into(), ..State::default() };
    let text = bug_report::markdown(&Report::new(&state, &RunReply::default(), &[]), Some("module {\n}\n"));
    assert!(text.contains("### Input\n\n````mlir\n```\n<img src=x>\n````\n"), "{text}");
    assert!(text.ends_with("### Result\n\n```mlir\nmodule {\n}\n```\n"), "{text}");
}
