//! Running a function, stepping through it, and checking the passes.

use irlab_protocol::worker::{Reply, Request};
use irlab_protocol::{Difference, Evaluation, Execution, PassCheck, RunMoment, View, bundle};
use irlab_web_model::effect::{Effect, Export, Timer};
use irlab_web_model::link;
use irlab_web_model::page::{CheckMsg, EvaluateMsg, Msg, ShareMsg};
use irlab_web_model::scheduler::{Lane, MAX_SECONDS};
use irlab_web_model::state::Action;

use crate::bench::Bench;

fn finish_evaluation(bench: &mut Bench, steps: u32) {
    let runs = vec![Execution { steps, results: Some(String::new()), ..Execution::default() }];
    bench
        .reply(Lane::Programs, Reply::Evaluate(Evaluation { functions: vec!["f".into()], runs, ..Default::default() }));
}

#[test]
fn stepping_follows_an_edit_within_the_steps_that_are_left() {
    let mut bench = Bench::open("ir=%C3%A9%25x&run=");
    finish_evaluation(&mut bench, 9);
    bench.send(Msg::Evaluate(EvaluateMsg::StepTo(Some(7))));
    assert!(matches!(bench.request(Lane::Programs), Some(Request::Moment(_, 7))));
    bench.reply(Lane::Programs, Reply::Moment(RunMoment { values: vec![(4, "1".into())], ..Default::default() }));
    assert!(
        bench.effects.iter().any(|effect| matches!(effect, Effect::ShowValues(values) if *values == [(3, "1".into())]))
    );

    bench.type_in("shorter");
    finish_evaluation(&mut bench, 3);
    assert!(matches!(bench.request(Lane::Programs), Some(Request::Moment(_, 3))));
}

#[test]
fn a_long_run_goes_on_until_it_is_stopped() {
    let mut bench = Bench::open("ir=a&run=");
    finish_evaluation(&mut bench, 1);
    bench.send(Msg::Evaluate(EvaluateMsg::GoOn));
    for _ in 0..2 * MAX_SECONDS {
        bench.fire(Timer::Second(Lane::Programs));
    }
    assert_eq!(bench.page.scheduler.progress_of(Lane::Programs, |_| true).unwrap().1, 2 * MAX_SECONDS);
    bench.send(Msg::Evaluate(EvaluateMsg::Stop));
    assert!(bench.page.evaluator.evaluation.remark.as_ref().unwrap().contains("You stopped"));

    bench.type_in("b");
    assert!(matches!(bench.request(Lane::Programs), Some(Request::Evaluate(request)) if !request.is_patient));
}

#[test]
fn another_program_gets_a_brief_run_and_another_function_empty_fields() {
    let mut bench = Bench::open("ir=a&run=");
    finish_evaluation(&mut bench, 1);
    bench.send(Msg::Evaluate(EvaluateMsg::GoOn));
    finish_evaluation(&mut bench, 2);
    bench.paste_over("b");
    assert!(matches!(bench.request(Lane::Programs), Some(Request::Evaluate(request)) if !request.is_patient));

    finish_evaluation(&mut bench, 3);
    bench.send(Msg::Evaluate(EvaluateMsg::Choose("other".into())));
    let evaluation = &bench.page.evaluator.evaluation;
    assert!(evaluation.function == "other" && evaluation.parameters.is_empty() && evaluation.runs.is_empty());
}

#[test]
fn a_check_goes_to_its_finding_after_a_click_but_not_after_an_edit() {
    let finding = |step| {
        let difference = Some(Difference { step, rewrite: Some(2), ..Difference::default() });
        Reply::CheckPasses(PassCheck { difference, ..PassCheck::default() })
    };
    let mut bench = Bench::open("ir=a&passes=cse,sccp");
    bench.send(Msg::Check(CheckMsg::Start));
    bench.reply(Lane::Programs, finding(2));
    let shown = View { step: Some(2), rewrite: Some(2), diff: true };
    assert_eq!(bench.page.state().view, shown);

    bench.type_in("b");
    assert_eq!(bench.page.difference(), None);
    bench.reply(Lane::Programs, finding(1));
    assert_eq!((bench.page.difference().unwrap().step, bench.page.state().view), (1, shown));
}

#[test]
fn a_link_leaves_out_files_that_the_draft_keeps() {
    let (all, needed) = (bundle::join([("a.td", "a\n"), ("b.td", "b\n")]), bundle::join([("a.td", "a\n")]));
    let mut bench = Bench::open("ir=a");
    bench.finish_run();
    bench.send(Msg::Edit(Action::SetDialect(all.clone())));
    bench.finish_run();
    let shared = |bench: &Bench| {
        let address = &bench.page.sharing.link.as_ref().unwrap().address;
        link::read(address.split_once('#').unwrap().1).unwrap().dialect.to_string()
    };
    bench.send(Msg::Share(ShareMsg::Copy(Export::Link)));
    bench.reply(Lane::Runs, Reply::NeededDefinitions(needed.clone()));
    assert_eq!(shared(&bench), needed);
    assert_eq!(*bench.page.state().dialect, *all);
    assert_eq!(*bench.beside("").page.state().dialect, *all);

    bench.send(Msg::Share(ShareMsg::Copy(Export::Link)));
    bench.send(Msg::StopRun);
    assert_eq!(shared(&bench), all);
}
