//! `cargo xtask bench`. The same program is built natively, where it also writes the table, and as wasm.

mod cases;
#[cfg(not(target_family = "wasm"))]
mod table;

/// The least time of a few runs, in milliseconds. A long run is not repeated.
fn measure(case: usize, lines: usize, now: impl Fn() -> f64) -> f64 {
    let case = &cases::all()[case];
    let (input, began, mut least) = ((case.input)(lines), now(), f64::INFINITY);
    for _ in 0..5 {
        let (copy, start) = (input.clone(), now());
        case.work.run(copy);
        least = least.min(now() - start);
        if now() - began > 400.0 {
            break;
        }
    }
    least
}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, case, lines] = &arguments[..]
        && let ("--measure", Ok(case), Ok(lines)) = (flag.as_str(), case.parse(), lines.parse())
    {
        let start = std::time::Instant::now();
        println!("{}", measure(case, lines, || start.elapsed().as_secs_f64() * 1000.0));
        return Ok(());
    }
    table::write(&arguments)
}

#[cfg(target_family = "wasm")]
fn main() {
    use wasm_bindgen::prelude::*;
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
        #[wasm_bindgen(js_namespace = ["process", "argv"], js_name = at)]
        fn argument(index: i32) -> String;
        #[wasm_bindgen(js_namespace = console)]
        fn log(text: &str);
    }
    let number = |index| argument(index).parse().expect_throw("usage: CASE LINES");
    log(&measure(number(-2), number(-1), now).to_string());
}
