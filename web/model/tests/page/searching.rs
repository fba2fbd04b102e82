use irlab_protocol::worker::{FromWorker, Reply, Request};
use irlab_protocol::{Destination, Edition, Found};
use irlab_web_model::page::{Msg, SearchMsg};
use irlab_web_model::scheduler::Lane;

use crate::bench::Bench;

fn smaller(source: &str) -> Reply {
    Reply::Search(Ok(Found { source: Some(source.into()), pipeline: "cse".into(), summary: "Shrank".into() }))
}

fn shrinking() -> Bench {
    let mut bench = Bench::open("ir=abc&passes=sccp,cse");
    bench.finish_run();
    bench.send(Msg::Search(SearchMsg::Shrink));
    assert!(matches!(bench.request(Lane::Programs), Some(Request::Shrink(_))));
    bench
}

#[test]
fn stopping_keeps_the_smallest_input_so_far() {
    let mut bench = shrinking();
    let worker = bench.workers[Lane::Programs as usize].as_ref().unwrap().0;
    bench.send(Msg::Worker(worker, FromWorker::Interim(smaller("ab"))));
    assert_eq!(&*bench.page.state().source, "abc");
    bench.send(Msg::Search(SearchMsg::Stop));
    assert_eq!((&*bench.page.state().source, &*bench.page.state().pipeline), ("ab", "cse"));
    bench.send(Msg::Undo);
    assert_eq!(bench.page.state().pipeline, "sccp,cse");
}

#[test]
fn stopping_at_once_changes_nothing() {
    let mut bench = shrinking();
    bench.send(Msg::Search(SearchMsg::Stop));
    assert!(&*bench.page.state().source == "abc" && bench.page.notices.notice.is_none());
}

#[test]
fn an_edit_outdates_a_search() {
    let mut bench = shrinking();
    bench.type_in("abcd");
    bench.reply(Lane::Programs, smaller("a"));
    assert_eq!(&*bench.page.state().source, "abcd");
}

#[test]
fn a_search_that_finds_nothing_says_why() {
    let mut bench = Bench::open("ir=abc&passes=cse");
    bench.send(Msg::Search(SearchMsg::FindPipeline(Destination::Loops)));
    bench.reply(Lane::Programs, Reply::Search(Err("No way.".into())));
    assert_eq!((bench.page.notices.notice.as_deref(), &*bench.page.state().pipeline), (Some("No way."), "cse"));
    bench.type_in("abcd");
    assert_eq!(bench.page.notices.notice, None);
}

#[test]
fn respelling_lifts_a_forced_edition_until_it_is_undone() {
    let mut bench = Bench::open("ir=old&edition=classic");
    bench.finish_run();
    bench.send(Msg::Search(SearchMsg::Respell));
    assert!(matches!(bench.request(Lane::Programs), Some(Request::Respell(_))));
    bench.reply(Lane::Programs, smaller("new"));
    assert_eq!((&*bench.page.state().source, bench.page.state().edition), ("new", None));
    bench.send(Msg::Undo);
    assert_eq!(bench.page.state().edition, Some(Edition::Classic));
}
