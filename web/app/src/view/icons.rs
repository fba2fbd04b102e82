//! Line icons, as paths on a 16 by 16 grid.

use irlab_protocol::navigation::Tone;
use yew::prelude::*;

pub const BOOK: &str = "M8 4.5C6.5 3.2 4.5 3 2 3v9.5c2.5 0 4.5.2 6 1.5 1.5-1.3 3.5-1.5 6-1.5V3c-2.5 0-4.5.2-6 1.5V14";
pub const CHECK: &str = "M3 8.5l3.2 3.2L13 4.8";
pub const CHECKS: &str = "M2 4.5L3.5 6 6 3M2 11.5L3.5 13 6 10M8.5 4.5H14M8.5 11.5H14";
pub const CIRCLE: &str = "M8 3a5 5 0 100 10A5 5 0 008 3";
pub const CLOSE: &str = "M4.5 4.5l7 7m0-7l-7 7";
pub const CODE: &str = "M5.5 4.5L2 8l3.5 3.5m5-7L14 8l-3.5 3.5";
pub const COPY: &str = "M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1";
pub const DOWN: &str = "M4.5 6.5L8 10l3.5-3.5";
pub const DOWNLOAD: &str = "M8 2.5v8M4.7 7.4L8 10.7l3.3-3.3M3 13.5h10";
pub const ERROR: &str = "M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5M6 6l4 4m0-4l-4 4";
pub const FIT: &str = "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10";
pub const FOLDER: &str = "M2 12.5v-9h4L7.5 5.5H14v7z";
pub const INFO: &str = "M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5M8 7.5V11M8 5v.1";
pub const LEFT: &str = "M9.5 4.5L6 8l3.5 3.5";
pub const LINK: &str =
    "M6.2 9.8l3.6-3.6M7.3 4.4l1.2-1.2a3 3 0 014.3 4.3l-1.2 1.2M8.7 11.6l-1.2 1.2a3 3 0 01-4.3-4.3l1.2-1.2";
pub const PLAY: &str = "M4.5 3v10l8-5z";
pub const LIST: &str = "M2.5 4h.1m3 0h8M2.5 8h.1m3 0h8M2.5 12h.1m3 0h8";
pub const MINUS: &str = "M3.5 8h9";
pub const MORE: &str = "M3 8h.5m4.25 0h.5m4.25 0h.5";
pub const PLUS: &str = "M8 3.5v9M3.5 8h9";
pub const RIGHT: &str = "M6.5 4.5L10 8l-3.5 3.5";
pub const SLIDERS: &str = "M2.5 5h11M2.5 11h11M6 3v4M10 9v4";
pub const TERMINAL: &str = "M3 4.5L6.5 8 3 11.5M8.5 12H13";
pub const TRASH: &str = "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9";
pub const UP: &str = "M4.5 9.5L8 6l3.5 3.5";
pub const WARNING: &str = "M8 2.2l6.3 11.3H1.7zM8 6.5v3M8 11.4v.1";
pub const WRENCH: &str =
    "M10.8 2.1a3.7 3.7 0 00-4.1 5L2.4 11.4a1.5 1.5 0 002.2 2.2l4.3-4.3a3.7 3.7 0 005-4.1L11.7 7.4 9.2 6.8 8.6 4.3z";

pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}

/// The class that gives a tone its colour, and its icon.
pub fn of_tone(tone: Tone) -> (&'static str, &'static str) {
    match tone {
        Tone::Valid => ("valid", CHECK),
        Tone::Error => ("error", ERROR),
        Tone::Warning | Tone::Unchecked => ("warning", WARNING),
        Tone::Remark | Tone::Related => ("remark", INFO),
    }
}
