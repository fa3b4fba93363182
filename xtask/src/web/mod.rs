//! The browser version: a static site in `target/web`.

mod order;
mod serve;
mod site;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use parlour_coach::connect_four::book;
use parlour_words::dictionary::{Definitions, HAS_WORDNET};
use wasm_bindgen_cli_support::Bindgen;

use self::site::Files;
use crate::package::notices;

const TARGET: &str = "wasm32-unknown-unknown";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Then serve it on this computer alone
    #[arg(long)]
    serve: bool,
    /// The port to serve it on
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
    /// Use the modules in this folder, and build none
    #[arg(long)]
    modules: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    ensure!(HAS_WORDNET, "the site needs WordNet: see docs/dictionary.md");
    ensure!(
        parlour_words::wordle::HAS_MORE_GUESSES,
        "the site needs word-list: see docs/dictionary.md"
    );
    let root = crate::root();
    let modules = args.modules.clone().map_or_else(|| compile(root), Ok)?;
    let out = root.join("target/web");
    site::write(root, program(root, &modules)?, data(), &out)?;
    fs::write(out.join("NOTICES.txt"), notices::all(root, "parlour-web", TARGET)?)?;
    println!("{}", out.display());
    if args.serve { serve::run(&out, args.port) } else { Ok(()) }
}

/// It uses the `cargo` on the path, which may be another than the one that built the chores.
fn compile(root: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--locked", "--profile", "browser"]);
    cargo.args(["--package", "parlour-web", "--package", "parlour-web-worker"]);
    ensure!(
        cargo.args(["--target", TARGET]).current_dir(root).status()?.success(),
        "the modules were not built. They need `rustup target add {TARGET}`, clang and llvm-ar"
    );
    Ok(root.join("target").join(TARGET).join("browser"))
}

/// A module's bindings, and the module as they call it. Their types stay in `target/web-bindings`.
fn bind(root: &Path, module: &Path, name: &str) -> Result<(String, Vec<u8>)> {
    let out = root.join("target/web-bindings");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.generate(&out)?;
    let bindings = fs::read_to_string(out.join(format!("{name}.js")))?;
    Ok((bindings, order::sorted(&fs::read(out.join(format!("{name}_bg.wasm")))?)?))
}

/// All that changes with the code.
fn program(root: &Path, modules: &Path) -> Result<Files> {
    let (bindings, module) = bind(root, &modules.join("parlour_web.wasm"), "parlour")?;
    let (coach_bindings, coach) = bind(root, &modules.join("parlour_web_worker.wasm"), "coach")?;
    let web = root.join("crates/web");

    let mut files = Files::new();
    for entry in fs::read_dir(web.join("page"))? {
        let entry = entry?;
        files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
    }
    let worker = fs::read_to_string(web.join("site/worker.js"))?;
    let (_, worker) = worker.split_once("coach.js\";").context("worker.js imports nothing")?;
    let made = [
        ("worker.js", format!("{coach_bindings}{worker}").into()),
        ("worker.wasm", coach),
        ("parlour.js", bindings.into()),
        ("parlour.wasm", module),
        ("icon.svg", fs::read(root.join("packaging/parlour.svg"))?),
    ];
    files.extend(made.map(|(name, bytes)| (name.to_owned(), bytes)));
    Ok(files)
}

/// What is fetched only when it is needed.
fn data() -> Files {
    let (opening, rest) = book::BUILT_IN.split_at(book::OPENING_BYTES);
    let book = [("book-opening".to_owned(), opening), ("book-rest".to_owned(), rest)];
    let definitions = ('A'..='Z').filter_map(|letter| {
        Some((format!("definitions-{letter}"), Definitions::built_in_part(letter)?))
    });
    definitions.chain(book).map(|(name, bytes)| (name, bytes.to_vec())).collect()
}
