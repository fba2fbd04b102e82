//! Writes the rule pages, the op reference and the manual into the folder that the first argument names. The second names
//! a folder of IR tests, which show what else each rule can say, and the third one of op definitions. It runs in the
//! root of the repository.

mod example;
mod frame;
mod index_page;
mod manual;
mod op_pages;
mod rule_page;
mod sightings;
mod slips;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use irlab::RuleDoc;

use sightings::Sightings;

fn main() -> Result<()> {
    let [site, tests, definitions] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("usage: irlab-rule-pages OUTPUT_FOLDER TESTS_FOLDER DEFINITIONS_FOLDER");
    };
    let rules = RuleDoc::all();
    let mut sightings = Sightings::default();
    let examples = || rules.iter().filter_map(|doc| doc.example.as_ref());
    for example in examples() {
        sightings.run(&example::state(example.bad, example.args));
    }
    sightings.run_broken_pipelines();
    sightings.run_tests(tests).with_context(|| format!("could not read the tests in {}", tests.display()))?;
    examples().for_each(|example| sightings.run_slips(example.good));

    op_pages::write(&site.join("ops"), definitions, &rules, &sightings)?;
    manual::write(site, Path::new("."))?;
    let folder = &site.join("rules");
    fs::create_dir_all(folder)?;
    for doc in &rules {
        let page = rule_page::page(doc, sightings.of(doc.rule.id));
        fs::write(folder.join(format!("{}.html", doc.rule.id)), page.into_string())?;
    }
    // The form for exercises looks a goal's rule up in this.
    fs::write(folder.join("ids.txt"), rules.iter().map(|doc| doc.rule.id).collect::<Vec<_>>().join("\n"))?;
    Ok(fs::write(folder.join("index.html"), index_page::page(&rules, &sightings).into_string())?)
}
