use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use irlab_web_model::link::{LinkError, length_warning, read};
use irlab_web_model::packed::{UnpackError, pack};
use irlab_web_model::state::{Action, MAX_BYTES, State};
use irlab_web_model::state_file;

fn sample() -> State {
    State {
        source: "// naïve 🎉 例\nfunc.func @f(%x: i32) -> i32 {\n  return %x : i32\n}\n".into(),
        pipeline: "builtin.module(func.func(canonicalize{top-down=false}),cse)".into(),
        generic: true,
        edition: None,
        ..State::default()
    }
}

fn link_of(json: &[u8]) -> String {
    format!("v1={}", URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json, 1)))
}

/// Never change a file in `frozen/`: users hold links like it.
#[test]
fn a_frozen_link_opens() {
    assert_eq!(read(include_str!("frozen/link-v1.txt").trim()), Ok(sample()));
}

#[test]
fn a_frozen_link_with_a_dialect_opens() {
    let state = read(include_str!("frozen/link-v1-dialect.txt").trim()).unwrap();
    let dialect =
        "dialect toy\n\nop one -> (result: I32): Pure\n  rule width(result) == 32 \"is wide\"\n  format attr-dict\n";
    assert_eq!((&*state.source, &*state.request().dialect), ("%one = toy.one\n", dialect));
    assert_eq!(read(&pack(&state).unwrap()), Ok(state));
    assert_eq!(&*read("dialect=dialect%20toy").unwrap().dialect, "dialect toy");
}

#[test]
fn a_state_file_opens_however_it_was_saved() {
    let frozen = include_str!("frozen/state-v1.irlab");
    let (start, end) = frozen.split_at(70);
    for text in [frozen, &state_file::write(&sample()).unwrap(), &format!("\u{feff}{start}\r\n{end}\r\n")] {
        assert_eq!(state_file::read(text), Some(Ok(sample())));
    }
    assert_eq!(state_file::read(start), Some(Err(UnpackError::CutOff)));
    assert_eq!(state_file::read("irlab v2=AAAA"), Some(Err(UnpackError::Newer)));
    assert_eq!(state_file::read("irlab.op v1=2"), None);
}

#[test]
fn a_link_holds_the_whole_state() {
    let link = pack(&sample()).unwrap();
    assert_eq!(read(&link), Ok(sample()));
    assert_eq!(read(&format!("{link}).")), Ok(sample()));
}

#[test]
fn fields_may_be_missing_or_unknown() {
    let state = read(&link_of(br#"{"source":"x","step":{"pass":2}}"#));
    assert_eq!(state, Ok(State { source: "x".into(), ..State::default() }));
}

#[test]
fn every_cut_is_called_a_cut() {
    let link = pack(&sample()).unwrap();
    for end in 1..link.len() {
        assert_eq!(read(&link[..end]), Err(LinkError::Packed(UnpackError::CutOff)), "cut at {end}");
    }
}

#[test]
fn damage_never_opens_as_another_state() {
    let link = pack(&sample()).unwrap();
    for at in 0..link.len() {
        for wrong in ["A", "_", "%", "é", ""] {
            let damaged = format!("{}{wrong}{}", &link[..at], &link[at + 1..]);
            assert!(read(&damaged).ok().is_none_or(|state| state == sample()), "{damaged}");
        }
    }
    assert_eq!(read(&link_of(b"{\"source\":1}")), Err(LinkError::Packed(UnpackError::Damaged)));
}

#[test]
fn a_newer_link_says_so() {
    assert_eq!(read("v2=anything").unwrap_err().message(), "This link was made by a newer version of irlab.");
}

#[test]
fn a_link_inflates_only_so_far() {
    assert_eq!(read(&link_of(&vec![b' '; MAX_BYTES + 1])), Err(LinkError::Packed(UnpackError::TooLarge)));
}

#[test]
fn a_link_can_be_written_by_hand() {
    let state = read("ir=%250%20=%201.0e+00%20%F0%9F%8E%89&passes=canonicalize{top-down=false},cse&generic=1").unwrap();
    assert_eq!(&*state.source, "%0 = 1.0e+00 🎉");
    assert_eq!((state.pipeline.as_str(), state.generic), ("canonicalize{top-down=false},cse", true));
    assert_eq!(read("ir=x&passes="), Ok(State { source: "x".into(), ..State::default() }));
}

#[test]
fn a_slip_in_a_written_link_is_refused() {
    for fragment in ["ir=%0%20=%42", "ir=a%2", "ir=%F0%9F"] {
        assert_eq!(read(fragment), Err(LinkError::BadEscape), "{fragment}");
    }
    assert_eq!(read("ir=a&b"), Err(LinkError::UnknownPart("b".into())));
}

#[test]
fn opened_text_is_what_the_editor_will_hold() {
    let state = State::default().reduce(Action::Open(read("ir=%EF%BB%BFa%0D%0Ab%0Dc%09&passes=a,%0Ab").unwrap()));
    assert_eq!((&*state.source, state.pipeline.as_str()), ("a\nb\nc\t", "a, b"));
}

#[test]
fn a_long_link_gets_a_warning() {
    assert_eq!(length_warning(&"x".repeat(2_000)), None);
    assert!(length_warning(&"x".repeat(2_001)).unwrap().contains("2,001 characters"));
}

#[test]
fn a_link_by_hand_can_name_an_edition() {
    assert_eq!(read("edition=classic").map(|state| state.edition), Ok(Some(irlab_protocol::Edition::Classic)));
    assert!(read("edition=ancient").is_err());
}
