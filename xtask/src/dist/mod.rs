//! `cargo xtask dist`: the program's packages for one system, in `target/dist`.

mod debian;
mod icons;
mod licences;
mod macos;
mod unix;
mod windows;

use std::{
    env::consts::EXE_SUFFIX,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use flate2::{Compression, write::GzEncoder};

use crate::{
    project::{self, load, output, root, run, save},
    toolchain::BROWSER,
};

/// What to pack.
#[derive(clap::Args)]
pub struct Args {
    /// The system to pack for, such as x86_64-pc-windows-gnu or aarch64-unknown-linux-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// A program that is already built [default: build one for release]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Pack this libretro core too, by itself
    #[arg(long, value_name = "FILE")]
    core: Option<PathBuf>,
    /// Put this build of the site in the packages, for the program to serve to friends
    #[arg(long, value_name = "FOLDER")]
    with_site: Option<PathBuf>,
    /// Build the site, and pack that instead
    #[arg(long, exclusive = true)]
    site: bool,
}

/// What every package is made from.
struct Release {
    root: PathBuf,
    /// The system's triple.
    target: String,
    /// Where the packages go.
    folder: PathBuf,
    licences: String,
    site: Option<PathBuf>,
}

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn pack(args: Args) -> anyhow::Result<()> {
    let root = root()?;
    if args.site {
        return pack_site(root);
    }
    let host = output(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let foreign = args.target.filter(|target| *target != host);
    let program = match (&foreign, args.program) {
        (Some(target), None) => cross_build(&root, target)?,
        (_, given) => project::program(&root, given)?,
    };
    let release = Release { site: args.with_site, ..Release::new(root, foreign.clone().unwrap_or(host))? };

    let mut packages = Vec::from_iter(args.core.map(|core| pack_core(&release, &core)).transpose()?);
    if release.system() == "windows" {
        packages.push(windows::pack(&release, &program)?);
    } else {
        let describer = if foreign.is_some() { native_program(&release.root)? } else { program.clone() };
        let tree = tempfile::tempdir_in(&release.folder)?;
        let prefix = tree.path().join("usr");
        unix::lay_out(&release, &program, &describer, &prefix)?;
        packages.push(release.tarball(&prefix)?);
        packages.extend(match release.system() {
            "macos" => Some(macos::pack(&release, &program)?),
            _ => debian::pack(&release, tree.path())?,
        });
    }
    packages.iter().for_each(|package| println!("{}", package.display()));
    Ok(())
}

fn cross_build(root: &Path, target: &str) -> anyhow::Result<PathBuf> {
    let build = ["build", "--release", "--locked", "--package=coverdisk", "--target", target];
    run(project::cargo().args(build).current_dir(root))?;
    let name = if target.contains("windows") { "coverdisk.exe" } else { "coverdisk" };
    Ok(project::target_folder(root).join(target).join("release").join(name))
}

/// One that runs here, to print the manual and the completions of one that doesn't.
fn native_program(root: &Path) -> anyhow::Result<PathBuf> {
    run(project::cargo().args(["build", "--locked", "--bins", "--tests"]).current_dir(root))?;
    Ok(project::target_folder(root).join(format!("debug/coverdisk{EXE_SUFFIX}")))
}

fn pack_core(release: &Release, core: &Path) -> anyhow::Result<PathBuf> {
    let tree = tempfile::tempdir_in(&release.folder)?;
    crate::libretro::install(&release.root, core, tree.path())?;
    release.add_licences(tree.path())?;
    release.zip(&release.name().replacen("coverdisk", "coverdisk-libretro", 1), tree.path())
}

fn pack_site(root: PathBuf) -> anyhow::Result<()> {
    let release = Release::new(root, BROWSER.name.into())?;
    let tree = tempfile::tempdir_in(&release.folder)?;
    crate::web::run(Default::default())?;
    copy_folder(&release.root.join("target/web"), tree.path())?;
    release.add_licences(tree.path())?;
    println!("{}", release.zip(&format!("coverdisk-{VERSION}-site"), tree.path())?.display());
    Ok(())
}

impl Release {
    fn new(root: PathBuf, target: String) -> anyhow::Result<Release> {
        let (folder, licences) = (root.join("target/dist"), licences::of_dependencies(&root, &target)?);
        fs::create_dir_all(&folder)?;
        Ok(Release { root, target, folder, licences, site: None })
    }

    fn architecture(&self) -> &str {
        self.target.split('-').next().unwrap_or_default()
    }

    fn system(&self) -> &str {
        self.target.split('-').nth(2).map_or("", |system| if system == "darwin" { "macos" } else { system })
    }

    fn name(&self) -> String {
        format!("coverdisk-{VERSION}-{}-{}", self.architecture(), self.system())
    }

    fn copy(&self, from: &str, to: &Path) -> anyhow::Result<()> {
        save(to, &load(&self.root.join(from))?)
    }

    fn add_licences(&self, folder: &Path) -> anyhow::Result<()> {
        self.copy("LICENSE", &folder.join("LICENSE.txt"))?;
        save(&folder.join("THIRD-PARTY.txt"), self.licences.as_bytes())
    }

    fn add_manual(&self, folder: &Path) -> anyhow::Result<()> {
        self.copy("README.md", &folder.join("README.md"))?;
        copy_folder(&self.root.join("docs"), &folder.join("docs"))
    }

    /// `folder` is one of those where `coverdisk serve` looks.
    fn add_site(&self, folder: &Path) -> anyhow::Result<()> {
        self.site.iter().try_for_each(|site| copy_folder(site, folder))
    }

    fn tarball(&self, tree: &Path) -> anyhow::Result<PathBuf> {
        let path = self.folder.join(self.name() + ".tar.gz");
        let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::fast()));
        archive.mode(tar::HeaderMode::Deterministic);
        archive.append_dir_all(self.name(), tree)?;
        archive.into_inner()?.finish()?;
        Ok(path)
    }

    /// Packs `tree` as a folder called `name`.
    fn zip(&self, name: &str, tree: &Path) -> anyhow::Result<PathBuf> {
        let path = self.folder.join(format!("{name}.zip"));
        let mut archive = zip::ZipWriter::new(File::create(&path)?);
        for file in files_in(tree)? {
            let mode = if file.ends_with("coverdisk") { 0o755 } else { 0o644 };
            let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
            archive.start_file_from_path(Path::new(name).join(&file), options.unix_permissions(mode))?;
            std::io::copy(&mut File::open(tree.join(file))?, &mut archive)?;
        }
        archive.finish()?;
        Ok(path)
    }
}

fn copy_folder(from: &Path, to: &Path) -> anyhow::Result<()> {
    files_in(from)?.iter().try_for_each(|file| save(&to.join(file), &load(&from.join(file))?))
}

/// The files at any depth, in order, by their paths from `folder`.
fn files_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    let files = entries.iter().filter(|entry| entry.file_type().is_file());
    files.map(|entry| Ok(entry.path().strip_prefix(folder)?.into())).collect()
}
