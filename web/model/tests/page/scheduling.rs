use irlab_protocol::worker::{FromWorker, Reply, Request};
use irlab_web_model::effect::{Effect, Timer};
use irlab_web_model::job::{EditorQuery, Failure};
use irlab_web_model::page::{EvaluateMsg, Msg};
use irlab_web_model::scheduler::{Lane, MAX_SECONDS};

use crate::bench::Bench;

const SECOND: Timer = Timer::Second(Lane::Runs);

fn failure(bench: &Bench) -> Option<Failure> {
    bench.page.outcome.clone()?.err()
}

fn query(bench: &mut Bench, ticket: u32, topic: Option<&str>, text: Option<&str>) {
    let query = EditorQuery { editor: 0, ticket, topic: topic.map(Into::into), json: String::new() };
    bench.send(Msg::Navigate(query, text.map(Into::into)));
}

fn sent_text(bench: &Bench) -> Option<&str> {
    let Some(Request::Navigate(request)) = bench.request(Lane::Editors) else { panic!("no query was sent") };
    request.document.as_ref().map(|document| document.text.as_str())
}

/// The tickets that the editor has heard of, and whether with an answer.
fn answers(bench: &Bench) -> Vec<(u32, bool)> {
    let answer = |effect: &Effect| match effect {
        Effect::AnswerEditor(ticket, json) => Some((*ticket, json.is_some())),
        _ => None,
    };
    bench.effects.iter().filter_map(answer).collect()
}

#[test]
fn only_the_latest_text_is_run_and_shown() {
    let mut bench = Bench::open("ir=a");
    bench.type_in("ab");
    bench.type_in("abc");
    bench.finish_run();
    assert!(bench.page.scheduler.is_busy());
    bench.finish_run();
    assert_eq!((bench.shown(), bench.workers_started), (vec!["abc"], 1));
    assert!(bench.request(Lane::Runs).is_none());
}

#[test]
fn a_slow_run_that_nobody_wants_loses_its_worker() {
    let mut bench = Bench::open("ir=slow");
    let (old, _) = bench.workers[0].as_ref().unwrap();
    let late = Msg::Worker(*old, FromWorker::Replied(Reply::Run(Box::default())));
    bench.fire(SECOND);
    assert_eq!(bench.page.scheduler.progress().map(|(_, seconds)| seconds), Some(1));
    bench.type_in("quick");
    bench.fire(SECOND);
    bench.send(late);
    bench.finish_run();
    assert_eq!((bench.shown(), bench.workers_started, failure(&bench)), (vec!["quick"], 2, None));
}

#[test]
fn a_run_is_stopped_at_the_limit_and_not_started_again() {
    let mut bench = Bench::open("ir=slow");
    for _ in 0..MAX_SECONDS {
        bench.fire(SECOND);
    }
    assert_eq!((failure(&bench), bench.workers_started), (Some(Failure::Overran), 1));
    assert!(bench.timers.is_empty() && bench.workers[0].is_none());
}

#[test]
fn a_core_that_does_not_load_is_tried_only_when_the_user_asks() {
    let mut bench = Bench::open("ir=a");
    bench.is_online = false;
    bench.tell(Lane::Runs, FromWorker::Panicked { message: "oops".into() });
    assert_eq!(failure(&bench), Some(Failure::Crashed("oops".into())));
    bench.send(Msg::RunAgain);
    assert_eq!((failure(&bench), bench.workers_started), (Some(Failure::NotLoaded), 2));
    bench.is_online = true;
    bench.send(Msg::RunAgain);
    bench.finish_run();
    assert_eq!(bench.shown(), ["a"]);
}

#[test]
fn a_call_neither_delays_a_run_nor_spoils_it() {
    let mut bench = Bench::open("ir=a");
    bench.send(Msg::Evaluate(EvaluateMsg::Toggle));
    bench.finish_run();
    bench.tell(Lane::Programs, FromWorker::Panicked { message: "oops".into() });
    assert!(bench.page.evaluator.evaluation.remark.as_ref().unwrap().contains("crashed"));
    assert_eq!((bench.shown(), failure(&bench)), (vec!["a"], None));
}

#[test]
fn an_editors_text_goes_once_to_each_worker() {
    let mut bench = Bench::open("ir=a");
    query(&mut bench, 1, Some("hover"), Some("a"));
    assert_eq!(sent_text(&bench), Some("a"));
    bench.reply(Lane::Editors, Reply::Navigate(String::new()));
    query(&mut bench, 2, Some("hover"), None);
    assert_eq!(sent_text(&bench), None);

    // After a crash, only a command starts another worker.
    bench.tell(Lane::Editors, FromWorker::Panicked { message: String::new() });
    query(&mut bench, 3, Some("hover"), None);
    assert!(bench.request(Lane::Editors).is_none());
    query(&mut bench, 4, None, None);
    assert_eq!(sent_text(&bench), Some("a"));
    assert_eq!(answers(&bench), [(1, true), (2, false), (3, false)]);
}

#[test]
fn a_later_query_takes_the_place_of_an_earlier_one_but_never_of_a_command() {
    let mut bench = Bench::open("ir=a");
    for (ticket, topic) in [(1, Some("hover")), (2, None), (3, Some("hover")), (4, None), (5, Some("hover"))] {
        query(&mut bench, ticket, topic, None);
    }
    while bench.request(Lane::Editors).is_some() {
        bench.reply(Lane::Editors, Reply::Navigate(String::new()));
    }
    assert_eq!(answers(&bench), [(2, true), (4, true), (5, true)]);
}

#[test]
fn a_crash_takes_only_the_queries_about_its_own_text_with_it() {
    let mut bench = Bench::open("ir=a");
    query(&mut bench, 1, None, Some("bad"));
    query(&mut bench, 2, None, None);
    query(&mut bench, 3, None, Some("good"));
    bench.tell(Lane::Editors, FromWorker::Panicked { message: String::new() });
    assert_eq!((answers(&bench), sent_text(&bench)), (vec![(1, false), (2, false)], Some("good")));
}

#[test]
fn a_command_does_not_wait_for_a_slow_query_about_an_earlier_text() {
    let mut bench = Bench::open("ir=a");
    query(&mut bench, 1, Some("hover"), Some("slow"));
    query(&mut bench, 2, None, Some("quick"));
    bench.fire(Timer::Second(Lane::Editors));
    assert_eq!(sent_text(&bench), Some("quick"));
}
