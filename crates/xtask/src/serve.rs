//! Serves the page as soon as it can, and adds the rule pages and the manual afterwards.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use anyhow::Result;

use crate::shell::{command, run};
use crate::site;
use crate::tools::PageTools;

const FOLDER: &str = "target/serve";

pub fn serve(trunk_arguments: &[&str]) -> Result<()> {
    eprintln!("[1/3] Setting up the tools. That takes a while only the first time.");
    let tools = PageTools::set_up()?;

    eprintln!("[2/3] Compiling the front end and the core. The page's address follows.");
    if Path::new(FOLDER).exists() {
        fs::remove_dir_all(FOLDER)?;
    }
    thread::spawn(|| {
        if let Err(error) = add_static_pages() {
            eprintln!("The rule pages and the manual are missing: {error:#}");
        }
    });
    run(tools.trunk("serve", false)?.args(["--dist", FOLDER]).args(trunk_arguments))
}

/// Writing them takes a native build of the core, which must not hold up the first page.
fn add_static_pages() -> Result<()> {
    while !Path::new(FOLDER).join("index.html").exists() {
        thread::sleep(Duration::from_millis(500));
    }
    eprintln!("[3/3] The page is ready. Writing the rule pages and the manual meanwhile.");
    site::write_rule_pages()?;
    run(command("node")?.arg("web/bundle.js").env("TRUNK_STAGING_DIR", FOLDER))?;
    eprintln!("The rule pages and the manual are ready too.");
    Ok(())
}
