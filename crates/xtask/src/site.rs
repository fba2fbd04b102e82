//! Builds the static site in `dist/`.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::shell::{cargo, command, run};
use crate::tools::PageTools;

const PAGE: &str = "index.html";
/// Their addresses are stable, and they are not part of the first download.
const STATIC_FOLDERS: [&str; 4] = ["rules", "ops", "manual", "course"];
const EMBED_SCRIPT: &str = "embed.js";
/// `web/bundle.js` takes them from here.
const RULE_PAGES: &str = "target/static-pages";

pub fn write_rule_pages() -> Result<()> {
    if Path::new(RULE_PAGES).exists() {
        fs::remove_dir_all(RULE_PAGES)?;
    }
    run(cargo("run --quiet --package irlab-rule-pages").args([RULE_PAGES, "crates/opt/tests/ir", "crates/dialects"]))
}

pub fn build(tools: &PageTools) -> Result<()> {
    write_rule_pages()?;
    run(&mut tools.trunk("build", true)?)?;
    crate::split::split_worker(tools, Path::new("dist"))?;
    let scripts = ["irlab-app.js", "irlab-worker.js", "loader.js"].map(|name| format!("dist/{name}"));
    run(command("node")?.arg("web/shorten.js").args(&scripts[..2]))?;
    run(command("npx")?
        .args(["esbuild", "--minify", "--allow-overwrite", "--outdir=dist", "--log-level=warning"])
        .args(scripts))?;
    gather_assets()
}

pub fn build_quickly(tools: &PageTools) -> Result<()> {
    if !Path::new(RULE_PAGES).exists() {
        write_rule_pages()?;
    }
    run(&mut tools.trunk("build", false)?)?;
    gather_assets()
}

fn gather_assets() -> Result<()> {
    let dist = Path::new("dist");
    let mut assets = Vec::new();
    for entry in fs::read_dir(dist)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name != PAGE && name != EMBED_SCRIPT && !STATIC_FOLDERS.contains(&name.as_str()) {
            assets.push((name.clone(), fs::read(dist.join(&name)).with_context(|| format!("could not read {name}"))?));
        }
    }
    assets.sort();

    // With all assets in a folder named after their content, no cache can mix the files of two deployments.
    let hash = assets.iter().fold(Sha256::new(), |hash, (name, bytes)| hash.chain_update(name).chain_update(bytes));
    let folder = format!("assets-{:.12x}", hash.finalize());
    fs::create_dir(dist.join(&folder))?;
    let mut page = fs::read_to_string(dist.join(PAGE))?;
    for (name, _) in &assets {
        fs::rename(dist.join(name), dist.join(&folder).join(name))?;
        page = page.replace(&format!("./{name}"), &format!("./{folder}/{name}"));
    }
    let page = with_security_policy(&page)?;
    fs::write(dist.join(PAGE), &page)?;
    run(command("node")?.arg("web/offline/build.js").arg(dist))?;
    // Nobody needs this offline, so it comes after the pack.
    if std::env::var_os("IRLAB_REPOSITORY").is_none() {
        let archive = ["archive", "--prefix=irlab/", "--output=dist/source.tar.gz", "HEAD"];
        if command("git").and_then(|mut git| run(git.args(archive))).is_err() {
            eprintln!("The page's link to its source leads nowhere. Set IRLAB_REPOSITORY to an address for it.");
        }
    }

    assets.push((PAGE.into(), page.into_bytes()));
    let mut total = 0;
    for (name, bytes) in &assets {
        let size = gzip_size(bytes)?;
        eprintln!("{:>6} kB  {name}", size.div_ceil(1000));
        total += size;
    }
    eprintln!("{:>6} kB  in dist/ without the static pages, after gzip", total.div_ceil(1000));
    Ok(())
}

/// Has the browser refuse every other origin, and every inline script but the one that Trunk wrote.
fn with_security_policy(page: &str) -> Result<String> {
    let script = page.split_once("<script").and_then(|(_, rest)| rest.split_once('>')?.1.split_once("</script>"));
    let script_hash = STANDARD.encode(Sha256::digest(script.context("the page has no script")?.0));
    // CodeMirror writes its own style element.
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{script_hash}'; \
         style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'"
    );
    let (before, after) = page.split_once("<title>").context("the page has no title")?;
    Ok(format!("{before}<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\" />\n    <title>{after}"))
}

pub fn gzip_size(bytes: &[u8]) -> Result<usize> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(bytes)?;
    Ok(gzip.finish()?.len())
}
