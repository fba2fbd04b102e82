use irlab_protocol::navigation::Tone;
use irlab_protocol::worker::{Reply, Request};
use irlab_protocol::*;
use irlab_web_model::effect::{Effect, Export, Timer};
use irlab_web_model::offer::Offer;
use irlab_web_model::page::{InspectMsg, Msg, ShareMsg, TraceMsg};
use irlab_web_model::pipeline::Pipeline;
use irlab_web_model::problems::Field;
use irlab_web_model::report::Cursor;
use irlab_web_model::scheduler::Lane;
use irlab_web_model::steps::{self, PipelineEdit};

use crate::bench::Bench;

/// The first byte of a line of `a\nb\n`.
fn place(line: u32) -> Place {
    Place { start: 2 * line - 2, end: 2 * line - 1, line, column: 1 }
}

fn error(line: u32) -> Diagnostic {
    let (rule, rule_title, message, help, origin, notes, labels, is_expected, stated_rule) = Default::default();
    let place = Some(place(line));
    Diagnostic {
        severity: Severity::Error,
        place,
        rule,
        rule_title,
        message,
        help,
        origin,
        notes,
        labels,
        is_expected,
        stated_rule,
    }
}

fn timeline(text: &str) -> Reply {
    let step = |pass: &str| TimelineStep { pass: pass.into(), ..TimelineStep::default() };
    Reply::Timeline(Timeline {
        steps: vec![step("cse"), step("sccp")],
        frame: Some(Frame { text: text.into(), ..Frame::default() }),
    })
}

fn look_at(bench: &mut Bench, step: Option<u32>) {
    bench.send(Msg::Trace(TraceMsg::Look(View { step, ..View::default() })));
}

#[test]
fn the_cursor_selects_a_problem_and_only_its_explanation_is_shown() {
    let mut bench = Bench::open("ir=a%0Ab");
    bench.reply(
        Lane::Runs,
        Reply::Run(Box::new(RunReply { diagnostics: vec![error(1), error(2)], ..RunReply::default() })),
    );
    let cursor = Cursor { line_start: 2, at: 2, line_end: 3 };
    bench.send(Msg::Inspect(InspectMsg::CursorMoved { cursor, is_by_user: false }));
    assert_eq!(bench.page.inspector.selected, Some(0));
    bench.send(Msg::Inspect(InspectMsg::CursorMoved { cursor, is_by_user: true }));
    bench.reply(Lane::Runs, Reply::Explain(Box::default()));
    assert!(bench.page.inspector.answer.is_none());

    bench.fire(Timer::Explain);
    assert!(matches!(bench.request(Lane::Runs), Some(Request::Explain(ExplainRequest { diagnostic: 1, .. }))));
    bench.reply(Lane::Runs, Reply::Explain(Box::default()));
    bench.type_in("a\nbc");
    assert!(bench.page.inspector.answer.as_ref().unwrap().is_stale);
}

#[test]
fn a_fix_holds_only_for_the_text_that_it_was_made_for() {
    let mut bench = Bench::open("ir=old");
    let fix = Fix::new("Mend", vec![Edit { start: 0, end: 1, text: "go".into() }]);
    bench.send(Msg::Take(Offer::fix(&fix, Field::Source, "older".into())));
    assert_eq!(&*bench.page.state().source, "old");
    bench.send(Msg::Take(Offer::fix(&fix, Field::Source, "old".into())));
    assert_eq!((&*bench.page.state().source, bench.page.taken.is_some()), ("gold", true));
    bench.type_in("golden");
    assert!(bench.page.taken.is_none());
}

#[test]
fn undo_brings_back_the_passes_and_the_step() {
    let mut bench = Bench::open("ir=a&passes=cse,sccp&step=1");
    let before = bench.page.state().clone();
    bench.send(Msg::Take(Offer::pipeline("Done", "sccp")));
    assert_eq!(bench.page.state().view.step, None);
    bench.send(Msg::Undo);
    assert_eq!(*bench.page.state(), before);
}

#[test]
fn a_step_that_was_left_is_not_shown_when_it_comes() {
    let mut bench = Bench::open("ir=a&passes=cse,sccp");
    bench.finish_run();
    look_at(&mut bench, Some(1));
    look_at(&mut bench, Some(2));
    bench.reply(Lane::Runs, timeline("one"));
    bench.reply(Lane::Runs, timeline("two"));
    look_at(&mut bench, Some(0));
    look_at(&mut bench, None);
    bench.reply(Lane::Runs, timeline("start"));
    assert_eq!(bench.shown(), ["a", "two", "a"]);
}

#[test]
fn an_export_waits_for_the_run_of_the_present_state() {
    let mut bench = Bench::open("ir=a&passes=cse");
    bench.finish_run();
    bench.send(Msg::EditPipeline(PipelineEdit::Add("sccp".into())));
    bench.send(Msg::Share(ShareMsg::Copy(Export::Command)));
    assert!(matches!(bench.effects.last(), Some(Effect::PromiseCopy(Export::Command))));
    bench.finish_run();
    assert!(
        bench
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::KeepPromise(Some(text)) if text.contains("cse,sccp")))
    );
}

#[test]
fn a_run_that_ends_after_a_log_was_pasted_is_dropped() {
    let mut bench = Bench::open("ir=a");
    bench.paste_over(&"// -----// IR Dump After P //----- //\nb\n".repeat(2));
    bench.reply(Lane::Calls, Reply::PassLog(vec![Stage { text: "stage".into(), ..Stage::default() }]));
    bench.finish_run();
    assert_eq!(bench.shown(), ["stage"]);
}

#[test]
fn the_rows_number_only_the_passes_that_run() {
    let mut bench = Bench::open("ir=a&passes=!sccp,cse,!other,sccp");
    bench.finish_run();
    let pipeline = Pipeline::parse(&bench.page.state().pipeline).unwrap();
    let rows: Vec<_> =
        steps::rows(&pipeline, &bench.page.passes, &[]).iter().map(|row| (row.number, row.is_lacking)).collect();
    assert_eq!(rows, [(None, false), (Some(1), false), (None, true), (Some(2), false)]);
    let report = bench.page.report().unwrap();
    assert_eq!((report.summary().as_str(), report.tone()), ("Valid IR · 1 pass skipped", Tone::Warning));
}

#[test]
fn a_missed_check_names_what_irlab_has_left_out() {
    let report = |settings: &str| {
        let mut bench = Bench::open(&format!("ir=a%0Ab&{settings}"));
        let checks = vec![
            CheckLine { place: place(1), verdict: CheckVerdict::Missed("No match.".into()) },
            CheckLine { place: place(2), verdict: CheckVerdict::NotTried },
        ];
        bench.reply(Lane::Runs, Reply::Run(Box::new(RunReply { checks, ..RunReply::default() })));
        bench.page.report().unwrap().clone()
    };
    let help = |settings| report(settings).problems[0].help.clone().unwrap();
    assert_eq!(report("passes=cse").summary(), "1 of 2 checks missed · 1 not tried");
    assert_eq!(help("passes=cse"), "No match.");
    assert!(help("passes=!poly-to-standard").contains("a pass that irlab lacks"));
    assert!(help("dialect=let%20hasFolder").contains("leave to C++"));
}

#[test]
fn the_verdict_is_green_only_if_every_check_is_met() {
    let verdict = |second| {
        let mut bench = Bench::open("ir=a%0Ab");
        let checks = vec![
            CheckLine { place: place(1), verdict: CheckVerdict::Met },
            CheckLine { place: place(2), verdict: second },
        ];
        bench.reply(Lane::Runs, Reply::Run(Box::new(RunReply { checks, ..RunReply::default() })));
        let report = bench.page.report().unwrap();
        (report.summary(), report.tone())
    };
    assert_eq!(verdict(CheckVerdict::Met), ("Valid IR · 2 checks met".into(), Tone::Valid));
    assert_eq!(verdict(CheckVerdict::NotTried), ("Valid IR · 1 of 2 checks not tried".into(), Tone::Warning));
    assert_eq!(verdict(CheckVerdict::Missed(String::new())), ("1 of 2 checks missed".into(), Tone::Error));
}
