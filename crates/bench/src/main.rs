//! `cargo xtask bench`. The same program is built natively, where it also writes the table, and as wasm.

mod cases;
mod editor;
#[cfg(not(target_family = "wasm"))]
mod table;

use cases::Work;

/// In place of a case's number: a file is to be run.
const RUN_FILE: &str = "--run";

/// Where the real tool has put a case's input as bytecode.
fn bytecode_path(lines: usize) -> String {
    format!("target/bench-input-{lines}.mlirbc")
}

/// `case` and `size` are a case's number and its lines, or [`RUN_FILE`] and a path.
fn measure(case: &str, size: &str, read: impl Fn(&str) -> Option<Vec<u8>>, now: impl Fn() -> f64) -> Option<f64> {
    if case == RUN_FILE {
        return Some(least_time(&Work::Feature(cases::run_main), &read(size)?, now));
    }
    let (case, lines) = (cases::all().into_iter().nth(case.parse().ok()?)?, size.parse().ok()?);
    let input = match case.work {
        Work::Bytecode => read(&bytecode_path(lines))?,
        _ => (case.input)(lines).into(),
    };
    Some(least_time(&case.work, &input, now))
}

/// Of a few runs, in milliseconds. A long run is not repeated.
fn least_time(work: &Work, input: &[u8], now: impl Fn() -> f64) -> f64 {
    let (began, mut least) = (now(), f64::INFINITY);
    for _ in 0..5 {
        let (copy, start) = (input.to_owned(), now());
        work.run(copy);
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
    match &arguments[..] {
        [flag, case, size] if flag == "--measure" => {
            let start = std::time::Instant::now();
            let read = |path: &str| std::fs::read(path).ok();
            let time = measure(case, size, read, || start.elapsed().as_secs_f64() * 1000.0);
            println!("{}", time.ok_or(std::io::ErrorKind::InvalidInput)?);
            Ok(())
        }
        [flag, paths @ ..] if flag == RUN_FILE => table::write_runs(paths),
        filters => table::write(filters),
    }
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
    #[wasm_bindgen(module = "node:fs")]
    extern "C" {
        #[wasm_bindgen(js_name = readFileSync)]
        fn read_file(path: &str) -> Vec<u8>;
    }
    let time = measure(&argument(-2), &argument(-1), |path| Some(read_file(path)), now);
    log(&time.expect_throw("usage: CASE LINES, or --run FILE").to_string());
}
