//! Each example of the page passes or fails as its header says.

use irlab_protocol::messages;
use irlab_protocol::{PassInfo, RunReply, RunRequest, StepStatus, View};
use irlab_web_model::examples;
use irlab_web_model::ready_made::READY_MADE;

#[test]
fn examples_do_what_they_say() {
    for example in examples::all() {
        let id = example.id;
        assert!(!example.title.is_empty(), "{id} has no title");
        assert_eq!(examples::find(id), Some(example), "{id} names two files");
        let request = example.state().request();
        let reply = irlab::run(&request);
        assert_eq!(reply.pipeline_error, None, "{id}");
        assert!(reply.expectations.iter().all(|expectation| expectation.is_met), "{id}");
        let messages: Vec<&str> =
            reply.diagnostics.iter().filter(|found| !found.is_expected).map(|found| found.message.as_str()).collect();
        let errors: Vec<&str> = example.errors().collect();
        if !errors.is_empty() {
            assert_eq!(messages.len(), errors.len(), "{id}: {messages:?}");
            assert!(messages.iter().zip(errors).all(|(message, error)| message.contains(error)), "{id}: {messages:?}");
            assert!(reply.diagnostics[0].place.is_some() && reply.output.is_none(), "{id}");
        } else {
            assert!(messages.is_empty() && reply.output.is_some(), "{id}: {messages:?}");
            let plain = irlab::run(&RunRequest { pipeline: String::new(), ..request });
            // The page does not print locations.
            let looks_the_same = ["", "strip-debuginfo"].contains(&example.pipeline);
            assert_eq!(reply.output == plain.output, looks_the_same, "{id}: its passes change nothing");
        }
    }
}

#[test]
fn every_pass_has_an_example_that_it_changes() {
    for PassInfo { name, .. } in irlab::passes() {
        let Some(example) = examples::for_pass(&name) else {
            panic!("`{name}` has no example: add one to web/lessons/examples/90-each-pass");
        };
        let steps = irlab::timeline(&example.state().request(), View::default()).steps;
        assert!(steps[0].status == StepStatus::Changed && steps[0].rewrites > 0, "{name}: {steps:?}");
    }
}

#[test]
fn every_ready_made_pipeline_changes_some_example() {
    for ready in READY_MADE {
        let changes = |example: examples::Example| {
            let request = RunRequest { pipeline: ready.pipeline.into(), ..example.state().request() };
            irlab::timeline(&request, View::default())
                .steps
                .first()
                .is_some_and(|step| step.status == StepStatus::Changed)
                && irlab::run(&request).output.is_some()
        };
        assert!(examples::all().any(changes), "{}", ready.goal);
    }
}

/// A field that is skipped when it is empty would derail the decoding of all that follows it.
#[test]
fn each_reply_survives_its_way_to_the_page() {
    for example in examples::all() {
        let reply = irlab::run(&example.state().request());
        assert_eq!(messages::decode::<RunReply>(&messages::encode(&reply)), reply, "{}", example.id);
    }
}
