//! The `.deb` and the `.tar.gz`, which hold the same files. It needs `dpkg-dev`, `gzip` and `tar`.

mod deb;
mod notices;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Each file of the repository that is installed, and where to under the prefix.
const COPIED: [(&str, &str); 5] = [
    ("packaging/copyright", "share/doc/parlour/copyright"),
    ("packaging/parlour.desktop", "share/applications/parlour.desktop"),
    ("packaging/parlour.svg", "share/icons/hicolor/scalable/apps/parlour.svg"),
    ("packaging/mime.xml", "share/mime/packages/parlour.xml"),
    (
        "packaging/games.parlour.Parlour.metainfo.xml",
        "share/metainfo/games.parlour.Parlour.metainfo.xml",
    ),
];

/// Each completion file that the program writes, and where it goes.
const COMPLETIONS: [(&str, &str); 3] = [
    ("parlour.bash", "share/bash-completion/completions/parlour"),
    ("parlour.fish", "share/fish/vendor_completions.d/parlour.fish"),
    ("_parlour", "share/zsh/vendor-completions/_parlour"),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Package this binary, and do not build one
    #[arg(long)]
    binary: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").canonicalize()?;
    let binary = match &args.binary {
        Some(binary) => binary.canonicalize()?,
        None => {
            output(Command::new(env!("CARGO")).args(["build", "--release", "--locked"]), &root)?;
            root.join("target/release/parlour")
        }
    };
    let version = output(Command::new(&binary).arg("--version"), &root)?;
    ensure!(
        !version.contains("without WordNet"),
        "a package needs WordNet: see docs/dictionary.md"
    );

    let out = root.join("target/package");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    let name = format!("parlour-{VERSION}-{}-linux", std::env::consts::ARCH);
    let prefix = out.join(&name);
    lay_out(&root, &binary, &prefix)?;

    let tarball = out.join(format!("{name}.tar.gz"));
    let plain = ["--sort=name", "--owner=0", "--group=0", "--mode=a+rX,go-w", "-czf"];
    output(Command::new("tar").args(plain).arg(&tarball).arg(&name), &out)?;
    for package in [tarball, deb::build(&root, &prefix, &out)?] {
        println!("{:5.1} MB  {}", fs::metadata(&package)?.len() as f64 / 1e6, package.display());
    }
    Ok(())
}

/// Puts every file where it belongs under `prefix`.
fn lay_out(root: &Path, binary: &Path, prefix: &Path) -> Result<()> {
    let install = |from: &Path, to: &str| {
        fs::copy(from, made_way_for(prefix.join(to))?).with_context(|| from.display().to_string())
    };
    install(binary, "bin/parlour")?;
    for (from, to) in COPIED {
        install(&root.join(from), to)?;
    }
    fs::write(made_way_for(prefix.join("share/doc/parlour/NOTICES"))?, notices::all(root)?)?;

    let generated = prefix.with_file_name("generated");
    output(Command::new(binary).arg("generate").arg(&generated), root)?;
    for (from, to) in COMPLETIONS {
        install(&generated.join(from), to)?;
    }
    for entry in fs::read_dir(&generated)? {
        let page = entry?.file_name().to_string_lossy().into_owned();
        if page.ends_with(".1") {
            let installed = format!("share/man/man1/{page}");
            install(&generated.join(&page), &installed)?;
            compress(&prefix.join(installed))?;
        }
    }
    Ok(())
}

/// `path`, once its folder exists.
fn made_way_for(path: PathBuf) -> Result<PathBuf> {
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(path)
}

fn compress(file: &Path) -> Result<()> {
    output(Command::new("gzip").args(["--best", "--no-name"]).arg(file), Path::new(".")).map(drop)
}

/// Runs `command` in `folder`, and gives what it printed.
fn output(command: &mut Command, folder: &Path) -> Result<String> {
    let ran = command.current_dir(folder).stderr(Stdio::inherit()).output();
    let ran = ran.with_context(|| format!("{command:?} could not be run"))?;
    ensure!(ran.status.success(), "{command:?} failed");
    Ok(String::from_utf8(ran.stdout)?.trim_end().to_owned())
}
