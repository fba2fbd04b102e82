//! Finds the tools that build the page, and installs the missing ones into a per-user cache.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result};

use crate::shell::{cargo, command, output, run};

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST_VERSION: &str = "1.96.0";
const TRUNK_VERSION: &str = "0.21.14";
const BINARYEN_VERSION: &str = "121";

pub struct PageTools {
    /// The user's `PATH`, behind the folders of the cache that are needed.
    path: OsString,
}

impl PageTools {
    pub fn set_up() -> Result<Self> {
        let cache = cache_folder()?;
        let mut tools = Self { path: env::var_os("PATH").unwrap_or_default() };
        tools.prepend(cache.join("bin"))?;
        tools.prepend(cache.join("node_modules/.bin"))?;

        let version = wasm_bindgen_version()?;
        let has_bindgen = tools.version_of("wasm-bindgen") == version_in(&version);
        // Compiling one tool keeps the processor busy while the others are downloaded.
        thread::scope(|scope| {
            let bindgen = scope.spawn(|| match has_bindgen {
                true => Ok(()),
                false => cargo_install(&cache, "wasm-bindgen-cli", &version, "wasm-bindgen"),
            });
            install_node_packages()?;
            tools.install_others(&cache)?;
            bindgen.join().expect("installing does not panic")
        })?;
        Ok(tools)
    }

    fn install_others(&mut self, cache: &Path) -> Result<()> {
        let conda = cache.join("env");
        if !self.is_complete() && (conda.exists() || command("micromamba").is_ok()) {
            self.use_conda(&conda)?;
        }
        if !self.has_wasm_target() {
            let rustup = command("rustup").context(format!(
                "the page needs Rust's standard library for {WASM_TARGET}, and this Rust was not installed by rustup. \
                 Install your system's package for that target, or Rust from https://rustup.rs, or micromamba"
            ));
            run(rustup?.args(["target", "add", WASM_TARGET]))?;
        }
        if !self.has("trunk", TRUNK_VERSION) {
            cargo_install(cache, "trunk", TRUNK_VERSION, "trunk")?;
        }
        if !self.has("wasm-opt", BINARYEN_VERSION) {
            let package = format!("binaryen@{BINARYEN_VERSION}");
            run(command("npm")?.args(["install", "--ignore-scripts", &package, "--prefix"]).arg(cache))?;
        }
        Ok(())
    }

    /// Makes the environment, unless it has all the tools already.
    fn use_conda(&mut self, environment: &Path) -> Result<()> {
        self.prepend(environment.join("bin"))?;
        if cfg!(windows) {
            self.prepend(environment.join("Library").join("bin"))?;
        }
        if self.is_complete() {
            return Ok(());
        }
        let mut create = command("micromamba")?;
        create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]).arg(environment);
        run(create.args([
            format!("rust={CONDA_RUST_VERSION}"),
            format!("rust-std-{WASM_TARGET}={CONDA_RUST_VERSION}"),
            format!("trunk={TRUNK_VERSION}"),
            format!("binaryen={BINARYEN_VERSION}"),
        ]))
    }

    /// `trunk build` or `trunk serve`.
    pub fn trunk(&self, verb: &str, is_release: bool) -> Result<Command> {
        let mut trunk = self.building("trunk")?;
        trunk.args([verb, "--skip-version-check"]).args(is_release.then_some("--release"));
        trunk.arg("--offline=true");
        Ok(trunk)
    }

    /// Builds a package's `wasm` for speed, and writes it to `folder` with its script of this `kind`.
    pub fn bind(&self, package: &str, wasm: &str, kind: &str, folder: &str) -> Result<()> {
        run(self.building("cargo")?.args(["build", "--release", "--package", package, "--target", WASM_TARGET]))?;
        run(self
            .command("wasm-bindgen")?
            .args(["--target", kind, "--no-typescript", "--omit-default-module-path", "--out-dir", folder])
            .args(["--remove-name-section", "--remove-producers-section"])
            .arg(self.target_folder()?.join(WASM_TARGET).join("release").join(wasm)))
    }

    /// The worker as the linker wrote it, in the last release build of the site.
    pub fn linked_worker(&self) -> Result<PathBuf> {
        Ok(self.target_folder()?.join(WASM_TARGET).join("wasm/irlab-worker.wasm"))
    }

    /// A program that builds wasm.
    fn building(&self, program: &str) -> Result<Command> {
        let mut command = self.command(program)?;
        command.env("CARGO_TARGET_DIR", self.target_folder()?).env_remove("CARGO");
        // Either would take the place of the flags in `.cargo/config.toml`, and is meant for native code.
        command.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        Ok(command)
    }

    /// This may be another compiler than the one that builds everything else, and the two must not share a folder.
    fn target_folder(&self) -> Result<PathBuf> {
        let rustc = self.output("rustc", &["--version"]).context("`rustc --version` failed")?;
        Ok(std::path::absolute(format!("target/wasm-{}", rustc.split(' ').nth(1).unwrap_or_default()))?)
    }

    fn is_complete(&self) -> bool {
        self.has_wasm_target() && self.has("trunk", TRUNK_VERSION) && self.has("wasm-opt", BINARYEN_VERSION)
    }

    /// Whether the program is on the path, in this version or a later one.
    fn has(&self, program: &str, least: &str) -> bool {
        self.version_of(program) >= version_in(least)
    }

    /// Empty if the program is missing.
    fn version_of(&self, program: &str) -> Vec<u32> {
        version_in(&self.output(program, &["--version"]).unwrap_or_default())
    }

    fn has_wasm_target(&self) -> bool {
        self.output("rustc", &["--print", "target-libdir", "--target", WASM_TARGET])
            .is_some_and(|folder| Path::new(&folder).exists())
    }

    fn prepend(&mut self, folder: PathBuf) -> Result<()> {
        self.path = env::join_paths([folder].into_iter().chain(env::split_paths(&self.path)))?;
        Ok(())
    }

    pub fn command(&self, program: &str) -> Result<Command> {
        let mut command = Command::new(
            which::which_in(program, Some(&self.path), ".").with_context(|| format!("`{program}` is missing"))?,
        );
        command.env("PATH", &self.path);
        Ok(command)
    }

    fn output(&self, program: &str, arguments: &[&str]) -> Option<String> {
        output(self.command(program).ok()?.args(arguments))
    }
}

/// The Chromium that `CHROMIUM` or `PATH` names. If there is none, installs Playwright's, which needs no path.
pub fn set_up_browser() -> Result<Option<PathBuf>> {
    let on_path =
        || ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(|name| which::which(name).ok());
    let found = env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path);
    if found.is_none() {
        run(command("npx")?.args(["playwright", "install", "chromium"]))?;
    }
    Ok(found)
}

/// The one that `FIREFOX` or `PATH` names.
pub fn firefox() -> Option<PathBuf> {
    let on_path = || ["firefox", "firefox-esr"].into_iter().find_map(|name| which::which(name).ok());
    env::var_os("FIREFOX").map(PathBuf::from).or_else(on_path)
}

/// The numbers of the first word that starts with a digit, as in `wasm-opt version 108 (version_108)`.
fn version_in(text: &str) -> Vec<u32> {
    let word = text.split_whitespace().find(|word| word.starts_with(|first: char| first.is_ascii_digit()));
    word.unwrap_or_default().split(['.', '-']).map_while(|number| number.parse().ok()).collect()
}

fn cache_folder() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    Ok(chosen.or_else(|| Some(env::home_dir()?.join(".cache"))).context("there is no home folder")?.join("irlab"))
}

/// A debug build takes half the time, and these tools are quick enough without optimisation.
fn cargo_install(cache: &Path, package: &str, version: &str, program: &str) -> Result<()> {
    run(cargo(&format!("install {package} --version {version} --bin {program} --locked --debug --force --root"))
        .arg(cache))
}

fn wasm_bindgen_version() -> Result<String> {
    let manifest = fs::read_to_string("Cargo.toml")?;
    let version = manifest.lines().find_map(|line| line.strip_prefix("wasm-bindgen = \"=")?.strip_suffix('"'));
    Ok(version.context("Cargo.toml does not pin wasm-bindgen")?.into())
}

fn install_node_packages() -> Result<()> {
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        run(command("npm").context("the page needs Node.js 20 or later")?.args(["ci", "--ignore-scripts"]))?;
    }
    Ok(())
}

#[test]
fn versions_are_compared_by_their_numbers() {
    assert!(version_in("wasm-opt version 108") < version_in(BINARYEN_VERSION));
    assert!(version_in("wasm-opt version 121 (version_121)") >= version_in(BINARYEN_VERSION));
    assert!(version_in("trunk 0.21.9") < version_in(TRUNK_VERSION));
    assert!(version_in("trunk 0.22.0-beta.1") >= version_in(TRUNK_VERSION));
}
